/// Lists the declarations of a Swift file or type, stepping over their bodies.
struct SwiftDeclarations {
  var cursor: Cursor
  private var owner = ""
  private var isStatic = false
  private var isPrivate = false
  private var start: Int

  init(_ cursor: Cursor) {
    self.cursor = cursor
    start = cursor.index
  }

  static func all(in cursor: Cursor) -> [Declaration] {
    var found: [Declaration] = []
    var reader = SwiftDeclarations(cursor)
    reader.read(into: &found, allPrivate: false)
    return found
  }

  private mutating func read(into found: inout [Declaration], allPrivate: Bool) {
    while !cursor.isAtEnd {
      readModifiers(allPrivate: allPrivate)
      start = cursor.index
      switch cursor.spelling {
      case "func", "init": if let function = function() { found.append(function) }
      case "let", "var": if let variable = variable() { found.append(variable) }
      case "case": found += cases()
      case "typealias": if let alias = alias() { found.append(alias) }
      case "struct": readType(.structure, into: &found)
      case "class", "actor": readType(.class, into: &found)
      case "enum": readType(.enumeration, into: &found)
      case "protocol": readType(.protocol, into: &found)
      case "extension": readType(.extension, into: &found)
      case "import":
        cursor.skip()
        cursor.skip(until: \.startsLine)
      default: cursor.skip()
      }
    }
  }

  private mutating func readModifiers(allPrivate: Bool) {
    isStatic = false
    isPrivate = allPrivate
    while true {
      cursor.skipAttributes()
      switch cursor.spelling {
      case "static": isStatic = true
      case "class" where ["func", "var", "override", "final"].contains(cursor.peek(1).spelling):
        isStatic = true
      case "private", "fileprivate": if cursor.peek(1).spelling != "(" { isPrivate = true }
      case "public", "internal", "package", "open", "final", "override", "lazy", "weak", "mutating",
        "nonisolated", "convenience", "required", "dynamic", "(":
        break
      default: return
      }
      cursor.skip()
    }
  }

  private func declaration(_ kind: Declaration.Kind, _ name: String) -> Declaration {
    Declaration(
      file: cursor.file, kind: kind, name: name, owner: owner, span: start..<cursor.index,
      isStatic: isStatic, isPrivate: isPrivate)
  }

  private func finished(_ declaration: Declaration) -> Declaration {
    var whole = declaration
    whole.span = start..<cursor.index
    return whole
  }

  /// Reads from `func` or `init` on. `nil` for an operator.
  mutating func function() -> Declaration? {
    let kind: Declaration.Kind = cursor.take("func") ? .function : .initializer
    guard let name = cursor.takeWord() else { return nil }
    var function = declaration(kind, name)
    _ = cursor.take("?") || cursor.take("!")
    cursor.skipGenerics()
    function.parameterList = cursor.takeGroup("(").map { .swift($0) }
    while cursor.take("async") || cursor.take("throws") || cursor.take("rethrows") {
      cursor.take("(")
    }
    if cursor.take("->") { function.type = TypeName(swift: &cursor) }
    if cursor.take("where") { cursor.skip { $0.spelling == "{" || $0.spelling == "func" } }
    function.body = cursor.takeGroup("{").map(Block.init)
    return finished(function)
  }

  private mutating func variable() -> Declaration? {
    let kind: Declaration.Kind = cursor.spelling == "let" ? .constant : .variable
    cursor.skip()
    guard let name = cursor.takeWord() else { return nil }
    var variable = declaration(kind, name)
    if cursor.take(":") { variable.type = TypeName(swift: &cursor) }
    if cursor.take("=") {
      var written = cursor
      let made = TypeName(swift: &written)
      variable.value = value()
      // `= Model(…)` says the type as well as `: Model` does.
      if variable.type == nil, made.name.lastName.isCapitalized,
        !made.name.hasPrefix("NSLocalized"),
        written.take("("), written.index == cursor.index
      {
        variable.type = made
      }
    }
    if let braces = cursor.takeGroup("{") {
      variable.accessors = Block(span: braces)
      variable.body = getter(in: braces)
    }
    return finished(variable)
  }

  /// Steps over an expression without parsing it. It ends at a line that cannot continue it.
  private mutating func value() -> Block {
    let first = cursor.index
    var continues = true
    while !cursor.isAtEnd, cursor.spelling != ";" {
      let token = cursor.token
      if token.startsLine, !continues, token.kind != .sign, ![".", ":"].contains(token.spelling) {
        break
      }
      if token.spelling == "{", ["didSet", "willSet"].contains(cursor.peek(1).spelling) { break }
      continues = token.kind == .sign && token.followsSpace
      cursor.skip()
    }
    return Block(span: first..<cursor.index)
  }

  private func getter(in braces: Range<Int>) -> Block? {
    var inner = Cursor(cursor.file, braces)
    guard ["get", "set", "didSet", "willSet"].contains(inner.spelling) else {
      return Block(span: braces)
    }
    inner.skip { $0.spelling == "get" }
    inner.skip { $0.spelling == "{" }
    return inner.takeGroup("{").map(Block.init)
  }

  private mutating func cases() -> [Declaration] {
    var cases: [Declaration] = []
    repeat {
      cursor.skip()
      start = cursor.index
      guard let name = cursor.takeWord() else { break }
      var item = declaration(.enumerationCase, name)
      item.isStatic = true
      item.parameterList = cursor.takeGroup("(").map { .swift($0) }
      if cursor.take("=") {
        item.value = Block(
          span: cursor.index..<min(cursor.file.index(after: cursor.index), cursor.end))
        cursor.skip()
      }
      cases.append(finished(item))
    } while cursor.spelling == ","
    return cases
  }

  private mutating func alias() -> Declaration? {
    cursor.skip()
    guard let name = cursor.takeWord() else { return nil }
    var alias = declaration(.alias, name)
    cursor.skipGenerics()
    if cursor.take("=") { alias.type = TypeName(swift: &cursor) }
    return finished(alias)
  }

  private mutating func readType(_ kind: Declaration.Kind, into found: inout [Declaration]) {
    cursor.skip()
    var path: [String] = []
    repeat { path += cursor.takeWord().map { [$0] } ?? [] } while cursor.take(".")
    var type = declaration(kind, path.joined(separator: "."))
    cursor.skipGenerics()
    while cursor.take(":") || cursor.take(",") {
      type.parents.append(TypeName(swift: &cursor).name)
    }
    cursor.skip { $0.spelling == "{" }
    guard let members = cursor.takeGroup("{"), !type.parents.contains("PreviewProvider") else {
      return
    }
    found.append(finished(type))
    var inner = SwiftDeclarations(Cursor(cursor.file, members))
    inner.owner = type.fullName
    inner.read(into: &found, allPrivate: isPrivate)
  }
}
