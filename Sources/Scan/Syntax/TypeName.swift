/// What a written type says about its values. `Binding<[Shop.Item]?>` is a list of `Shop.Item`.
struct TypeName: Hashable, Sendable {
  /// Generic types that stand for their argument.
  private static let containers: Set = ["Binding", "Optional", "State", "Published", "Bindable"]
  private static let qualifiers: Set<Spelling> = [
    "some", "any", "inout", "borrowing", "consuming", "sending", "isolated", "each",
  ]
  private static let cQualifiers: Set<Spelling> = [
    "const", "static", "extern", "inline", "nullable", "nonnull", "_Nullable", "_Nonnull",
    "__nullable", "__nonnull", "__weak", "__strong", "__block", "__kindof", "__unused",
    "__unsafe_unretained", "unsigned", "struct", "enum", "IBOutlet",
  ]

  /// Empty for a function, a tuple or a dictionary.
  var name: String
  var isList = false
  var isFunction = false
  var isOptional = false

  init(_ name: String) {
    self.name = name
  }

  /// Reads a Swift type.
  init(swift cursor: inout Cursor, depth: Int = 0) {
    self.init("")
    guard depth < ScanLimits.nesting else { return }
    repeat { cursor.skipAttributes() } while Self.take(Self.qualifiers, from: &cursor)
    if let group = cursor.takeGroup("[") ?? cursor.takeGroup("(") {
      var inner = Cursor(cursor.file, group)
      let element = TypeName(swift: &inner, depth: depth + 1)
      if inner.isAtEnd { self = element }
      isList = isList || (inner.isAtEnd && cursor.file[group.upperBound].spelling == "]")
    } else {
      readPath(&cursor, depth: depth)
    }
    while !cursor.token.followsSpace, Self.take(["?", "!", "??"], from: &cursor) {
      isOptional = true
    }
    while Self.take(["async", "throws", "rethrows"], from: &cursor) {
      if !cursor.token.followsSpace { cursor.take("(") }
    }
    if cursor.take("->") {
      _ = TypeName(swift: &cursor, depth: depth + 1)
      self.init("")
      isFunction = true
    } else if cursor.take("&") {
      _ = TypeName(swift: &cursor, depth: depth + 1)
    }
  }

  /// Reads a C type, up to the name that it declares. `nil` if no type starts here.
  init?(c cursor: inout Cursor) {
    while Self.take(Self.cQualifiers, from: &cursor) {}
    guard let first = cursor.takeWord() else { return nil }
    self.init(first == "id" || first == "instancetype" ? "" : first)
    if ["typeof", "__typeof", "__typeof__"].contains(first), cursor.take("(") { name = "" }
    if first.hasSuffix("Array") { self.init("") }
    cursor.skipGenerics()
    while cursor.take("*") || Self.take(Self.cQualifiers, from: &cursor) {}
    isFunction = cursor.spelling == "(" && cursor.peek(1).spelling == "^"
  }

  private mutating func readPath(_ cursor: inout Cursor, depth: Int) {
    while let part = cursor.takeWord() {
      name += name.isEmpty ? part : "." + part
      if cursor.spelling == "<" {
        var argument = cursor
        argument.skip()
        cursor.skipGenerics()
        if Self.containers.contains(part) { self = TypeName(swift: &argument, depth: depth + 1) }
      }
      guard !cursor.token.followsSpace, cursor.take(".") else { return }
    }
  }

  private static func take(_ words: Set<Spelling>, from cursor: inout Cursor) -> Bool {
    words.contains(cursor.spelling) && cursor.take(cursor.spelling)
  }
}
