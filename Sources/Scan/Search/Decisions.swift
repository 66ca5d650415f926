/// The answers that one path gives to the questions that the source leaves open.
struct Decisions {
  struct Choice {
    var question: Identity
    var answer: Bool
  }

  /// Those that could as well have gone the other way, in order.
  private(set) var choices: [Choice] = []
  private let planned: [Identity: Bool]

  /// A path that makes these choices, and answers yes to any other free question.
  init(following choices: ArraySlice<Choice> = [], then last: Choice? = nil) {
    planned = Dictionary((choices + (last.map { [$0] } ?? [])).map { ($0.question, $0.answer) }) {
      $1
    }
  }

  mutating func answer(_ question: Identity, required: Bool?) -> Bool {
    let answer = required ?? planned[question] ?? true
    if required == nil { choices.append(Choice(question: question, answer: answer)) }
    return answer
  }

  /// The choices from this one on are not worth trying the other way.
  mutating func settle(from start: Int) { choices.removeLast(max(0, choices.count - start)) }
}
