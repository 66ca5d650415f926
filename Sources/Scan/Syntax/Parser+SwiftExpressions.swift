/// The expressions that only Swift has.
extension Parser {
  mutating func swiftPrimary() -> Expression {
    let start = cursor.index
    if let group = cursor.takeGroup("[") { return made(collection(in: group), from: start) }
    if let group = cursor.takeGroup("{") { return made(.closure(closure(in: group)), from: start) }
    if cursor.take("if") { return made(.branch(swiftIf()), from: start) }
    if cursor.take("switch") { return made(.branch(swiftSwitch()), from: start) }
    if cursor.take("let") || cursor.take("var") { return pattern(binding: true) }
    if cursor.take(".") { return made(.implicitMember(cursor.takeWord() ?? ""), from: start + 1) }
    if cursor.take("#") { return macro(from: start) }
    if cursor.take("\\") {
      _ = cursor.takeWord()
      var suffixes: [Expression.Suffix] = []
      while cursor.spelling != "{", !cursor.token.followsSpace, readSuffix(into: &suffixes) {}
      return made(.keyPath(suffixes), from: start)
    }
    if cursor.take("is") {
      let type = TypeName(swift: &cursor)
      return made(.cast(made(.name("_"), from: start), type, .certain), from: start)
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
      let value = made(.closure(closure(in: group)), from: group.lowerBound - 1)
      closures.append(Expression.Argument(label: label, value: value, isTrailing: label == nil))
      guard cursor.peek(1).spelling == ":", cursor.peek(2).spelling == "{" else { break }
      label = cursor.takeWord()
      cursor.skip()
    }
    return closures
  }

  /// What follows `#`, or the `@` of Objective-C's `@available`.
  mutating func macro(from start: Int) -> Expression {
    let name = cursor.takeWord() ?? ""
    guard name == "available" || name == "unavailable" else {
      return made(.name("#" + name), from: start)
    }
    var platforms = Cursor(cursor.file, cursor.takeGroup("(") ?? 0..<0)
    platforms.skip { $0.spelling == "iOS" || $0.spelling == "iOSApplicationExtension" }
    let version = platforms.isAtEnd ? nil : Double(cursor.file.text(at: platforms.index + 1))
    let test = made(.available(version ?? 0), from: start)
    return name == "available" ? test : made(.prefix("!", test), from: start)
  }

  private func closure(in group: Range<Int>) -> ClosureSyntax {
    var head = Cursor(cursor.file, group)
    var closure = ClosureSyntax(body: Block(span: group))
    head.skipAttributes()
    let captures = head.takeGroup("[")
    head.skipAttributes()
    let list = head.takeGroup("(")
    if list == nil, head.spelling != "in" {
      repeat {
        closure.parameters += head.takeWord().map { [Parameter(name: $0)] } ?? []
      } while head.take(",")
    }
    while head.take("async") || head.take("throws") {}
    if head.take("->") { closure.result = TypeName(swift: &head) }
    guard closure.parameters.first?.name != "for", head.take("in") else {
      return ClosureSyntax(body: Block(span: group))
    }
    if let list {
      closure.parameters = Parameter.swiftList(in: Cursor(cursor.file, list), ofClosure: true)
    }
    closure.captures = captures.map(self.captures) ?? []
    closure.body = Block(span: head.rest)
    return closure
  }

  private func captures(in range: Range<Int>) -> [Expression.Argument] {
    var inner = parser(for: range)
    inner.bindsNames = false
    var captures: [Expression.Argument] = []
    while !inner.cursor.isAtEnd {
      _ = inner.cursor.take("weak") || inner.cursor.take("unowned")
      let start = inner.cursor.index
      if let name = inner.cursor.takeWord(), name != "self" {
        let value =
          inner.cursor.take("=") ? inner.expression() : inner.made(.name(name), from: start)
        captures.append(Expression.Argument(label: name, value: value))
      }
      inner.cursor.skip { $0.spelling == "," }
      inner.cursor.skip()
    }
    return captures
  }
}
