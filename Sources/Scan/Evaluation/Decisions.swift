/// The answers that one path through the code gives to the questions that the source leaves open.
/// A question that comes again gets the same answer, so a title and its message go together.
struct Decisions {
  struct Choice {
    var question: Identity
    var answer: Bool
  }

  /// Those that could as well have gone the other way, in order.
  private(set) var choices: [Choice] = []
  private let planned: [Identity: Bool]
  private var answers: [Identity: Bool] = [:]
  /// The case that each unknown value has been taken to be.
  private var cases: [Identity: Identity] = [:]

  /// A path that makes these choices, and answers yes to any other free question.
  init(following choices: [Choice] = []) {
    planned = Dictionary(choices.map { ($0.question, $0.answer) }) { _, later in later }
  }

  /// `required` is the answer that the way to the alert needs, if it needs one.
  mutating func answer(_ question: Identity, required: Bool? = nil) -> Bool {
    if let known = answers[question] { return known }
    let answer = required ?? planned[question] ?? true
    if required == nil { choices.append(Choice(question: question, answer: answer)) }
    answers[question] = answer
    return answer
  }

  /// The choices from this one on are not worth trying the other way.
  mutating func settle(from start: Int) { choices.removeLast(max(0, choices.count - start)) }

  /// Whether `subject` is one particular case or constant, which rules out every other.
  mutating func isCase(_ subject: Identity, _ name: Identity, required: Bool? = nil) -> Bool {
    if let known = cases[subject] { return known == name }
    guard answer(subject.then(name), required: required) else { return false }
    cases[subject] = name
    return true
  }

  /// Which of some options holds. The last does if no other has been chosen.
  mutating func pick(from options: [Identity]) -> Int? {
    options.firstIndex { answers[$0] == true }
      ?? options.indices.first {
        answer(options[$0], required: $0 == options.count - 1 ? true : nil)
      }
      ?? options.indices.last
  }
}
