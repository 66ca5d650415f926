/// The expressions that only Swift has.
extension Parser {
  mutating func swiftPrimary() -> Expression {
    let start = cursor.index
    if let group = cursor.takeGroup("[") { return made(collection(in: group), from: start) }
    if let group = cursor.takeGroup("{") { return made(closure(in: group), from: start) }
    if cursor.take("if") { return made(.branch(swiftIf()), from: start) }
    if cursor.take("switch") { return made(.branch(swiftSwitch()), from: start) }
    if cursor.take("let") || cursor.take("var") { return pattern(binding: true) }
    if cursor.take(".") { return made(.implicitMember(cursor.takeWord() ?? ""), from: start + 1) }
    if cursor.take("#") || cursor.take("\\") || cursor.take("is") {
      _ = cursor.takeWord()
      return made(.other, from: start)
    }
    return commonPrimary()
  }

  mutating func pattern(binding: Bool) -> Expression {
    let outer = (bindsNames, isInCondition)
    bindsNames = binding
    isInCondition = true
    defer { (bindsNames, isInCondition) = outer }
    return nested { $0.conditional() }
  }

  mutating func trailingClosures() -> [Expression.Argument] {
    let observes = cursor.peek(1).spelling == "didSet" || cursor.peek(1).spelling == "willSet"
    guard cursor.isSwift, !isInCondition, !observes else { return [] }
    var closures: [Expression.Argument] = []
    var label: String?
    while let group = cursor.takeGroup("{") {
      let value = made(closure(in: group), from: group.lowerBound - 1)
      closures.append(Expression.Argument(label: label, value: value, isTrailing: label == nil))
      guard cursor.peek(1).spelling == ":", cursor.peek(2).spelling == "{" else { break }
      label = cursor.takeWord()
      cursor.skip()
    }
    return closures
  }

  private func closure(in group: Range<Int>) -> Expression.Kind {
    var head = Cursor(cursor.file, group)
    head.skipAttributes()
    head.take("[")
    var names: [String] = []
    if let list = head.takeGroup("(") {
      names = Parameter.swiftList(in: Cursor(cursor.file, list)).map(\.name)
    } else if head.spelling != "in" {
      repeat { names += head.takeWord().map { [$0] } ?? [] } while head.take(",")
    }
    while head.take("async") || head.take("throws") {}
    if head.take("->") { _ = TypeName(swift: &head) }
    guard names != ["for"], head.take("in") else {
      return .closure(parameters: [], body: Block(span: group))
    }
    return .closure(parameters: names, body: Block(span: head.rest))
  }
}
