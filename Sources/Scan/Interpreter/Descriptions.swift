/// Turns values into text, as string interpolation does.
struct Descriptions {
  private static let specifiers = [
    "Int": "%lld", "Int64": "%lld", "UInt": "%llu", "UInt64": "%llu", "Int32": "%d", "Int16": "%d",
    "Int8": "%d", "UInt32": "%u", "UInt16": "%u", "UInt8": "%u", "Double": "%lf", "CGFloat": "%lf",
    "TimeInterval": "%lf", "Float": "%f",
  ]

  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  func literal(_ written: [Expression.StringPiece], at token: Int) throws -> Value {
    var literal = StringLiteral(
      pieces: [""], arguments: [], position: Position(file: scope.frame.file, token: token))
    for piece in written {
      switch piece {
      case .characters(let text): literal.pieces[literal.pieces.count - 1] += text
      case .interpolation(let arguments):
        literal.arguments.append(try interpolation(arguments, at: token))
        literal.pieces.append("")
      }
    }
    try check(weight: literal.arguments.reduce(0) { $0 + $1.phrase.weight })
    return .literal(literal)
  }

  /// Throws past the limit on a text's length.
  func text(joining parts: [Phrase]) throws -> Value {
    try check(weight: parts.reduce(0) { $0 + $1.weight })
    return .text(Phrase(joining: parts))
  }

  /// A value with the placeholder that its type gives.
  func argument(_ given: Value) throws -> FormatArgument {
    let value = try Conversions(scope).settled(given)
    let type = value.typeName.flatMap { $0 == "Any" || $0 == "CVarArg" || $0.count == 1 ? nil : $0 }
    return FormatArgument(
      phrase: try phrase(of: value), specifier: type.map { Self.specifiers[$0] ?? "%@" })
  }

  func phrase(of value: Value) throws -> Phrase { try phrase(of: value, isQuoted: false) }

  /// Whether an expression is known to be of an optional type, whatever its value.
  func isDeclaredOptional(_ expression: Expression) -> Bool {
    guard scope.isSwift else { return false }
    switch expression.kind {
    case .name(let name):
      if let variable = scope.variable(name, at: expression.span.lowerBound) {
        return variable.type?.isOptional == true
      }
      return scope.frame.receiver.flatMap { Members(scope).property(name, of: $0.value) }?.type?
        .isOptional == true
    case .chain(let base, let suffixes):
      if case .sign("!")? = suffixes.last?.kind { return false }
      if suffixes.contains(where: { if case .sign("?") = $0.kind { true } else { false } }) {
        return true
      }
      guard suffixes.count == 1, case .name(let name) = base.kind,
        let owner = name == "self"
          ? scope.frame.receiver : scope.variable(name, at: base.span.lowerBound)
      else { return false }
      if case .index(let keys) = suffixes[0].kind {
        return owner.value.typeName == "Dictionary" && keys.count == 1
      }
      guard case .member(let member) = suffixes[0].kind else { return false }
      if owner.value.items != nil { return member == "first" || member == "last" }
      return owner.value.typeName != nil
        && Members(scope).property(member, of: owner.value)?.type?.isOptional == true
    default: return false
    }
  }

  private func check(weight: Int) throws {
    try scope.interpreter.spend(weight / 512)
    if weight > 2 * Limits.textCharacters { throw Interruption.pastLimit }
  }

  private func interpolation(_ written: [Expression.Argument], at token: Int) throws
    -> FormatArgument
  {
    let arguments = try Expressions(scope).arguments(written)
    guard let value = arguments.first?.value else { return FormatArgument(phrase: Phrase()) }
    if arguments.count > 1 {
      let call = Call("interpolation", on: nil, arguments, at: token, in: scope)
      let result = try scope.interpreter.library.result(of: call) ?? value
      return FormatArgument(
        phrase: try phrase(of: result), specifier: arguments["specifier"]?.string ?? "%@")
    }
    guard value.unknown?.type?.isOptional ?? isDeclaredOptional(written[0].value),
      arguments[0].label == nil
    else { return try argument(value) }
    let name =
      value.unknown?.name ?? scope.frame.file.text(at: written[0].value.span.upperBound - 1)
    let flaw = Phrase(.flaw(.optional(name: name), Position(file: scope.frame.file, token: token)))
    let shown =
      value.isNone
      ? [Phrase("nil")]
      : [Phrase("Optional("), try phrase(of: value.unwrapped, isQuoted: true), Phrase(")")]
    return FormatArgument(phrase: Phrase(joining: shown.map(\.meant) + [flaw]), specifier: "%@")
  }

  /// Inside another value, a string has quotation marks.
  private func phrase(of given: Value, isQuoted: Bool) throws -> Phrase {
    let value = try Conditions(scope).settled(Conversions(scope).settled(given))
    func list(_ open: String, _ parts: [Argument], _ close: String) throws -> Phrase {
      let items = try parts.flatMap { part in
        [
          Phrase(", "), Phrase(part.label.map { $0 + ": " } ?? ""),
          try scope.interpreter.nested { try phrase(of: part.value, isQuoted: true) },
        ]
      }
      return try text(joining: [Phrase(open)] + items.dropFirst() + [Phrase(close)]).phrase
        ?? Phrase()
    }
    if isQuoted, AppleTypes.isText(value.typeName) {
      return Phrase(joining: [Phrase("\""), try phrase(of: value), Phrase("\"")])
    }
    switch value {
    case .text(let phrase): return phrase
    case .none: return Phrase(scope.isSwift ? "nil" : "(null)")
    case .bool(let truth): return Phrase(truth ? "true" : "false")
    case .number(let number): return Phrase(number.description)
    case .type(let name) where scope.isSwift && scope.index.type(name) != nil:
      return Phrase(name.lastName)
    case .array(let items, false): return try list("[", items.map { Argument(nil, $0) }, "]")
    case .tuple(let parts): return try list("(", parts, ")")
    case .record, .object, .enumerator:
      if let own = Members(scope).property("description", of: value),
        !scope.interpreter.stack.contains(own)
      {
        return try scope.interpreter.nested {
          try phrase(of: Members(scope).value(of: own, in: value))
        }
      }
      guard case .enumerator(let item, let payload) = value, given.unknown == nil else { break }
      return payload.isEmpty ? Phrase(item.name) : try list(item.name + "(", payload, ")")
    default: break
    }
    return Phrase(.sample(try sample(for: given)))
  }

  private func sample(for value: Value) throws -> Sample {
    let name = value.constantName ?? value.typeName?.lastName ?? ""
    var sample = Sample(
      unknown: value.unknown ?? value.term?.unknown ?? Unknown(value.identity, name: name, .runTime)
    )
    sample.assumed = scope.interpreter.assumptions.constants[value.identity]?.number?.description
    guard var term = value.term else { return sample }
    // Code that is generated when the app is built, such as `R.string.title()` or `.table(.key)`.
    var links = term.chain
    while let inner = term.arguments?.leading?.term, term.arguments?.count == 1, links.count < 8,
      inner.chain[0].base == nil
    {
      links += inner.chain
      term = inner
    }
    let root = links[0].base
    if case .type? = root {} else if root != nil { return sample }
    guard links.count < 8, !links.contains(where: { $0.name == "init" }) || sample.mayBeKey else {
      return sample
    }
    if !sample.mayBeKey {
      let names = root?.constantName?.split(separator: ".").map(String.init) ?? []
      sample.path = (AppleTypes.isText(root?.constantName) ? [] : names) + links.map(\.name)
    }
    sample.arguments = try (term.arguments ?? []).filter {
      !sample.unknown.keys.contains($0.value.string ?? "\n")
    }.map { argument in
      try scope.interpreter.nested { try self.argument(argument.value) }
    }
    return sample
  }
}
