import AlertShotTestSupport

/// A function of random statements over a few variables, which shows what they end up as. Nothing in it
/// can trap.
struct RandomProgram {
  static let prelude = """
    struct Pair { var left = 1; var right = "r"
      mutating func bump(_ step: Int) { left = (left + step) % 100 } }
    final class Box { var number = 2; var pair = Pair()
      func take(_ step: Int) -> Int { number = (number * 3 + step) % 100; return number } }
    func swapped(_ first: inout Int, _ second: inout Int) { (first, second) = (second, first) }

    """

  private var random: SeededRandom

  init(seed: UInt64) {
    random = SeededRandom(seed: seed)
  }

  mutating func function(named name: String) -> String {
    let body = (0..<14).map { $0 % 5 == 4 ? shown() : statement(depth: 2) }
    return """
      func \(name)() {
        var a = 3, b = 8
        var text = "t"
        var list = [4, 1]
        var maybe: Int? = nil
        var pair = Pair()
        var copy = pair
        let box = Box()
        var alias = Box()
        let add = { (step: Int) -> Int in a = (a + step) % 100; return a }
        \((body + [shown()]).joined(separator: "\n  "))
      }

      """
  }

  private mutating func pick(_ options: [(inout Self) -> String]) -> String {
    options[Int.random(in: options.indices, using: &random)](&self)
  }

  private mutating func word(_ words: String...) -> String {
    words[Int.random(in: words.indices, using: &random)]
  }

  private mutating func shown() -> String {
    let parts = (0..<3).map { _ in
      word(
        "a", "b", "text", "list", "maybe ?? -1", "pair.left", "copy.left", "copy.right",
        "box.number", "alias.number", "alias.pair.left")
    }
    return "show(\"is " + parts.map { "\\(\($0))" }.joined(separator: " ") + "\")"
  }

  private mutating func number(depth: Int) -> String {
    guard depth > 0 else {
      return word("a", "b", "2", "7", "pair.left", "box.number", "list.count", "text.count")
    }
    return pick([
      { $0.number(depth: 0) },
      { "(\($0.number(depth: depth - 1)) \($0.word("+", "-", "*")) \($0.number(depth: 0))) % 100" },
      { "\($0.number(depth: 0)) / 3" },
      { "(\($0.condition()) ? \($0.number(depth: depth - 1)) : \($0.number(depth: 0)))" },
      { "(\($0.word("maybe", "list.first", "list.last")) ?? \($0.number(depth: 0)))" },
      { _ in "list.reduce(0, +) % 100" },
    ])
  }

  private mutating func condition() -> String {
    pick([
      { "\($0.number(depth: 0)) \($0.word("<", ">=", "==", "!=")) \($0.number(depth: 0))" },
      { "list.contains(\($0.number(depth: 0)))" },
      { $0.word("maybe == nil", "alias === box", "a % 2 == 0", "!list.isEmpty") },
    ])
  }

  private mutating func statement(depth: Int) -> String {
    var options: [(inout Self) -> String] = [
      {
        "\($0.word("a", "b", "pair.left", "copy.left", "box.number", "alias.number")) = 1 + \($0.number(depth: 2))"
      },
      { "\($0.word("text", "pair.right")) += \"\\(\($0.number(depth: 0)))\"" },
      { "list.append(\($0.number(depth: 1)))" },
      { "list = list.\($0.word("filter { $0 % 2 == 0 }", "map { ($0 + 1) % 100 }", "sorted()"))" },
      { "maybe = \($0.word("nil", "a", "list.first"))" },
      {
        $0.word("copy = pair", "alias = box", "alias = Box()", "box.pair = pair", "swapped(&a, &b)")
      },
      { "\($0.word("pair", "copy", "alias.pair")).bump(\($0.word("b", "5")))" },
      { "b = \($0.word("box.take", "alias.take", "add"))(\($0.word("b", "4")))" },
    ]
    if depth > 0 {
      options += [
        {
          "if \($0.condition()) { \($0.statement(depth: depth - 1)) } else { \($0.statement(depth: depth - 1)) }"
        },
        { "if let value = maybe { b = value; \($0.statement(depth: depth - 1)) }" },
        { "for step in 1...2 { b = (b + step) % 100; \($0.statement(depth: depth - 1)) }" },
        {
          "switch a % 3 { case 0: \($0.statement(depth: 0))\n case 1, -1: \($0.statement(depth: 0))\n default: break }"
        },
      ]
    }
    return pick(options)
  }
}
