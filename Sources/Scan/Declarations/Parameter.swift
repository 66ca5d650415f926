/// One parameter of a function, a method, a macro or an enumeration's case.
struct Parameter: Sendable {
  var label: String?
  var name: String
  var type: TypeName?
  /// The tokens of its default value.
  var defaultValue: Range<Int>?
  var isVariadic = false
  /// A property with a value of its own, in a memberwise initializer.
  var hasInitialValue = false
  /// The first of its attributes, which may name a result builder.
  var attribute: String?

  var mayBeLeftOut: Bool { defaultValue != nil || isVariadic || hasInitialValue }

  /// A word that stands alone is a name in a closure, and a type in an enumeration's case.
  static func swiftList(in list: Cursor, ofClosure: Bool = false) -> [Parameter] {
    var cursor = list
    var parameters: [Parameter] = []
    while !cursor.isAtEnd {
      let attribute = cursor.spelling == "@" ? cursor.file.text(at: cursor.index + 1) : nil
      cursor.skipAttributes()
      let start = cursor.index
      let first = cursor.takeWord()
      var parameter = Parameter(label: first, name: cursor.takeWord() ?? first ?? "")
      parameter.attribute = attribute
      if cursor.take(":") {
        parameter.type = TypeName(swift: &cursor)
      } else if !ofClosure {
        cursor.index = start
        parameter = Parameter(name: "", type: TypeName(swift: &cursor))
      }
      if parameter.label == "_" { parameter.label = nil }
      parameter.isVariadic = cursor.take("...")
      let valueStart = cursor.take("=") ? cursor.index : nil
      while !cursor.isAtEnd, cursor.spelling != "," {
        cursor.skip()
        if !cursor.token.followsSpace { cursor.skipGenerics() }
      }
      parameter.defaultValue = valueStart.map { $0..<cursor.index }
      parameters.append(parameter)
      cursor.skip()
    }
    return parameters
  }

  /// The parameters of a C function, a block or a macro.
  static func cList(in list: Cursor) -> [Parameter] {
    var cursor = list
    var parameters: [Parameter] = []
    while !cursor.isAtEnd {
      if cursor.spelling == "..." {
        parameters.append(Parameter(name: "__VA_ARGS__", isVariadic: true))
      } else if let type = TypeName(c: &cursor), !type.isVoid {
        let name = cName(&cursor, of: type)
        parameters.append(Parameter(name: name ?? type.name, type: name == nil ? nil : type))
      }
      cursor.skip { $0.spelling == "," }
      cursor.skip()
    }
    return parameters
  }

  /// The parameters of a method, from the first word of its selector on.
  static func selector(in method: Cursor) -> [Parameter] {
    var cursor = method
    var parameters: [Parameter] = []
    while let label = cursor.takeWord(), cursor.take(":") {
      var written = Cursor(cursor.file, cursor.takeGroup("(") ?? 0..<0)
      parameters.append(
        Parameter(
          label: parameters.isEmpty ? nil : label, name: cursor.takeWord() ?? "",
          type: TypeName(c: &written)))
    }
    return parameters + (cursor.take(",") ? cList(in: cursor) : [])
  }

  /// The name that follows a C type. A block's stands inside it: `void (^name)(int)`.
  static func cName(_ cursor: inout Cursor, of type: TypeName) -> String? {
    guard type.isFunction, let group = cursor.takeGroup("(") else { return cursor.takeWord() }
    cursor.take("(")
    return cursor.file.text(at: group.upperBound - 1)
  }
}
