/// Something that the app names. It keeps the places of its parts, which are parsed on demand.
struct Declaration: Sendable {
  enum Kind: Sendable {
    case function, initializer, enumerationCase, alias
    /// A `let`, a C constant, or a macro with no parameters.
    case constant
    /// A `var` or an `@property`. It is computed if it has a body.
    case variable
    case structure, `class`, enumeration, `protocol`, `extension`
  }

  enum ParameterList: Sendable {
    case swift(Range<Int>)
    case c(Range<Int>)
    case selector(Range<Int>)
  }

  let file: SourceFile
  var kind: Kind
  var name: String
  /// The full name of the type that holds it, such as `Strings.Settings`; empty at the top level.
  var owner: String
  var span: Range<Int>
  var isStatic = false
  var isPrivate = false
  /// A variable's type, a function's result, or what an alias stands for.
  var type: TypeName?
  /// A type's superclass and protocols.
  var parents: [String] = []
  var parameterList: ParameterList?
  /// A function's statements, or a variable's getter.
  var body: Block?
  /// What follows `=`, or a macro's text.
  var value: Block?
  /// Everything between a variable's braces.
  var accessors: Block?

  var fullName: String { owner.isEmpty ? name : owner + "." + name }

  var isType: Bool { [.structure, .class, .enumeration, .protocol].contains(kind) }

  var isStored: Bool { (kind == .constant || kind == .variable) && body == nil }

  var parameters: [Parameter] {
    switch parameterList {
    case .swift(let range): Parameter.swiftList(in: Cursor(file, range))
    case .c(let range): Parameter.cList(in: Cursor(file, range))
    case .selector(let range): Parameter.selector(in: Cursor(file, range))
    case nil: []
    }
  }

  /// The code that holds a token.
  func code(around position: Int) -> Block? {
    [body, value, accessors].lazy.compactMap { $0 }.first { $0.span.contains(position) }
  }

  func isSame(as other: Declaration) -> Bool { file === other.file && span == other.span }

  /// Those of a file, in order. A type comes before its members.
  static func all(in file: SourceFile) -> [Declaration] {
    let cursor = Cursor(file, file.tokens.indices)
    return file.language == .swift
      ? SwiftDeclarations.all(in: cursor) : ObjectiveCDeclarations.all(in: cursor)
  }
}
