/// Lists the declarations of a Swift file or type, stepping over their bodies.
struct SwiftDeclarations {
  var cursor: Cursor
  /// The type whose members these are.
  private var parent: Declaration?
  private var owner = ""
  private var isStatic = false
  private var isPrivate = false
  private var head: Int
  private var start: Int

  init(_ cursor: Cursor, head: Int? = nil) {
    self.cursor = cursor
    self.head = head ?? cursor.index
    start = cursor.index
  }

  static func all(in cursor: Cursor) -> [Declaration] {
    var found: [Declaration] = []
    var reader = SwiftDeclarations(cursor)
    reader.read(into: &found)
    return found
  }

  private mutating func read(into found: inout [Declaration]) {
    while !cursor.isAtEnd {
      readModifiers()
      start = cursor.index
      switch cursor.spelling {
      case "func", "init", "subscript": if let function = function() { found.append(function) }
      case "let", "var": readVariables(into: &found)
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

  private mutating func readModifiers() {
    head = cursor.index
    isStatic = false
    isPrivate = parent?.isPrivate ?? false
    while true {
      cursor.skipAttributes()
      switch cursor.spelling {
      case "static": isStatic = true
      case "class" where ["func", "var", "override", "final"].contains(cursor.peek(1).spelling):
        isStatic = true
      case "private", "fileprivate": if cursor.peek(1).spelling != "(" { isPrivate = true }
      case "public", "internal", "package", "open", "final", "override", "lazy", "weak", "mutating",
        "nonisolated", "convenience", "required", "dynamic", "prefix", "postfix", "indirect",
        "unowned", "(":
        break
      default: return
      }
      cursor.skip()
    }
  }

  private func declaration(_ kind: Declaration.Kind, _ name: String) -> Declaration {
    let made = Declaration(kind, name, of: owner, in: cursor.file, head: head, start: start)
    made.isStatic = isStatic
    made.isPrivate = isPrivate
    made.isPreview = parent?.isPreview ?? false
    return made
  }

  private func finished(_ declaration: Declaration) -> Declaration {
    declaration.span = start..<cursor.index
    return declaration
  }

  /// Reads from `func`, `init` or `subscript` on. An operator's name is its sign.
  mutating func function() -> Declaration? {
    let kind: Declaration.Kind = cursor.spelling == "init" ? .initializer : .function
    cursor.take("func")
    var name = cursor.takeWord() ?? ""
    let isOperator = name.isEmpty
    while isOperator, cursor.token.kind == .sign, name.isEmpty || !cursor.token.followsSpace {
      name += cursor.file.text(at: cursor.index)
      cursor.skip()
    }
    guard !name.isEmpty else { return nil }
    let function = declaration(kind, name)
    _ = cursor.take("?") || cursor.take("!")
    cursor.skipGenerics()
    if let list = cursor.takeGroup("(") { function.setParameters(.swift, in: list) }
    function.isAsync = cursor.take("async")
    function.isThrowing = cursor.take("throws")
    _ = cursor.take("rethrows") || (function.isThrowing && cursor.take("("))
    if cursor.take("->") { function.type = TypeName(swift: &cursor) }
    if cursor.take("where") { cursor.skip { $0.spelling == "{" || $0.spelling == "func" } }
    if name == "subscript" {
      readAccessors(of: function)
    } else {
      function.body = cursor.takeGroup("{").map(Block.init)
    }
    return finished(function)
  }

  private mutating func readVariables(into found: inout [Declaration]) {
    let kind: Declaration.Kind = cursor.spelling == "let" ? .constant : .variable
    repeat {
      cursor.skip()
      guard let name = cursor.takeWord() else { return }
      let variable = declaration(kind, name)
      if cursor.take(":") { variable.type = TypeName(swift: &cursor) }
      if cursor.take("=") {
        var written = cursor
        let first = cursor.file.bytes(at: cursor.index).first ?? 0
        variable.value = value()
        // `= Model(…)` says the type as well as `: Model` does.
        if variable.type == nil, (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(first) {
          let made = TypeName(swift: &written)
          let isMade = written.take("(") && written.index == cursor.index
          if isMade, made.name.lastName.isCapitalized, !made.name.hasPrefix("NSLocalized") {
            variable.type = made
          }
        }
      }
      readAccessors(of: variable)
      found.append(finished(variable))
      (head, start) = (cursor.index, cursor.index)
    } while cursor.spelling == ","
  }

  /// Steps over an expression without parsing it. It ends at a line that cannot continue it.
  private mutating func value() -> Block {
    let first = cursor.index
    var continues = true
    while !cursor.isAtEnd, cursor.spelling != ";", cursor.spelling != "," {
      let token = cursor.token
      if token.startsLine, !continues, token.kind != .sign, ![".", ":"].contains(token.spelling) {
        break
      }
      if token.spelling == "{", ["didSet", "willSet"].contains(cursor.peek(1).spelling) { break }
      continues = token.kind == .sign && token.followsSpace
      cursor.skip()
      if !cursor.token.followsSpace { cursor.skipGenerics() }
    }
    return Block(span: first..<cursor.index)
  }

  private mutating func readAccessors(of declaration: Declaration) {
    guard let braces = cursor.takeGroup("{") else { return }
    declaration.accessors = Block(span: braces)
    var inner = Cursor(cursor.file, braces)
    _ = inner.take("mutating") || inner.take("nonmutating")
    let isList = ["get", "set", "didSet", "willSet"].contains(inner.spelling)
    declaration.body = isList ? declaration.accessor("get")?.body : declaration.accessors
  }

  private mutating func cases() -> [Declaration] {
    var cases: [Declaration] = []
    repeat {
      cursor.skip()
      start = cursor.index
      guard let name = cursor.takeWord() else { break }
      let item = declaration(.enumerationCase, name)
      item.isStatic = true
      if let list = cursor.takeGroup("(") { item.setParameters(.swift, in: list) }
      if cursor.take("=") {
        let first = cursor.index
        cursor.take("-")
        cursor.skip()
        item.value = Block(span: first..<cursor.index)
      }
      cases.append(finished(item))
    } while cursor.spelling == ","
    return cases
  }

  private mutating func alias() -> Declaration? {
    cursor.skip()
    guard let name = cursor.takeWord() else { return nil }
    let alias = declaration(.alias, name)
    cursor.skipGenerics()
    if cursor.take("=") { alias.type = TypeName(swift: &cursor) }
    return finished(alias)
  }

  private mutating func readType(_ kind: Declaration.Kind, into found: inout [Declaration]) {
    cursor.skip()
    let type = declaration(kind, TypeName(swift: &cursor).name)
    while cursor.take(":") || cursor.take(",") {
      type.parents.append(TypeName(swift: &cursor).name)
    }
    if type.parents.contains("PreviewProvider") { type.isPreview = true }
    cursor.skip { $0.spelling == "{" }
    guard let members = cursor.takeGroup("{") else { return }
    found.append(finished(type))
    var inner = SwiftDeclarations(Cursor(cursor.file, members))
    inner.parent = type
    inner.owner = type.fullName
    inner.read(into: &found)
  }
}
