/// Lists the classes, methods, properties, functions, constants and macros of an Objective-C file.
struct ObjectiveCDeclarations {
  private var cursor: Cursor
  private var owner = ""

  static func all(in cursor: Cursor) -> [Declaration] {
    var reader = ObjectiveCDeclarations(cursor: cursor)
    var found: [Declaration] = []
    while !reader.cursor.isAtEnd {
      let start = reader.cursor.index
      if let declaration = reader.next() {
        declaration.span = start..<reader.cursor.index
        found.append(declaration)
      }
      if reader.cursor.index == start { reader.cursor.skip() }
    }
    return found
  }

  private mutating func next() -> Declaration? {
    if let line = cursor.takeGroup("#") { return macro(in: line) }
    if cursor.spelling == "-" || cursor.spelling == "+" { return method() }
    guard cursor.take("@") else { return functionOrConstant() }
    switch cursor.takeWord() {
    case "interface": return type(.class)
    case "implementation": return type(.extension)
    case "protocol": return type(.protocol)
    case "property": return property()
    case "end": owner = ""
    default: break
    }
    return nil
  }

  private func declaration(_ kind: Declaration.Kind, _ name: String, of owner: String = "")
    -> Declaration
  {
    Declaration(kind, name, of: owner, in: cursor.file, head: cursor.end, start: 0)
  }

  private mutating func type(_ kind: Declaration.Kind) -> Declaration? {
    guard let name = cursor.takeWord(), cursor.spelling != ";", cursor.spelling != "," else {
      return nil
    }
    owner = name
    let type = declaration(cursor.take("(") ? .extension : kind, name)
    while cursor.take(":") || cursor.take("<") || cursor.take(",") {
      type.parents += cursor.takeWord().map { [$0] } ?? []
    }
    return type
  }

  private mutating func property() -> Declaration? {
    cursor.take("(")
    guard let type = TypeName(c: &cursor), let name = Parameter.cName(&cursor, of: type) else {
      return nil
    }
    let property = declaration(.variable, name, of: owner)
    property.type = type
    return property
  }

  /// `nil` for a method that is only announced.
  private mutating func method() -> Declaration? {
    let isStatic = cursor.spelling == "+"
    cursor.skip()
    guard let result = cursor.takeGroup("(") else { return nil }
    let start = cursor.index
    guard let name = cursor.takeWord() else { return nil }
    let method = declaration(.function, name, of: owner)
    var written = Cursor(cursor.file, result)
    method.type = TypeName(c: &written)
    method.isStatic = isStatic
    cursor.skip { $0.spelling == "{" || $0.spelling == ";" }
    method.setParameters(.selector, in: start..<cursor.index)
    cursor.take(";")
    method.body = cursor.takeGroup("{").map(Block.init)
    return method.body == nil ? nil : method
  }

  private mutating func functionOrConstant() -> Declaration? {
    var ahead = cursor
    guard let type = TypeName(c: &ahead), let name = ahead.takeWord() else { return nil }
    let found = declaration(ahead.spelling == "=" ? .constant : .function, name)
    found.type = type
    found.isPrivate = cursor.spelling == "static" && !cursor.file.path.hasSuffix(".h")
    if ahead.take("=") {
      let start = ahead.index
      ahead.skip { $0.spelling == ";" }
      found.value = Block(span: start..<ahead.index)
    } else {
      guard let list = ahead.takeGroup("("), let body = ahead.takeGroup("{") else { return nil }
      found.setParameters(.c, in: list)
      found.body = Block(span: body)
    }
    cursor = ahead
    return found
  }

  private func macro(in line: Range<Int>) -> Declaration? {
    var inner = Cursor(cursor.file, line)
    guard let name = inner.takeWord() else { return nil }
    guard !inner.token.followsSpace, let list = inner.takeGroup("(") else {
      let constant = declaration(.constant, name)
      constant.value = Block(span: inner.rest)
      return constant
    }
    let function = declaration(.function, name)
    function.setParameters(.c, in: list)
    function.body = Block(span: inner.rest)
    return function
  }
}
