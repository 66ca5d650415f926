/// A type as it is written. A `Binding` stands for its value, so `Binding<Item?>` is `Item?`.
struct TypeName: Hashable, Sendable {
  private static let transparent: Set = ["Binding", "State", "Published", "Bindable"]
  private static let qualifiers: Set<Spelling> = [
    "some", "any", "inout", "borrowing", "consuming", "sending", "isolated", "each",
  ]
  private static let cQualifiers: Set<Spelling> = [
    "const", "static", "extern", "inline", "nullable", "nonnull", "_Nullable", "_Nonnull",
    "__nullable", "__nonnull", "__weak", "__strong", "__block", "__kindof", "__unused",
    "__unsafe_unretained", "unsigned", "struct", "enum", "IBOutlet",
  ]
  /// Objective-C's names for Swift's types.
  private static let bridged = [
    "id": "", "instancetype": "", "void": "Void", "IBAction": "Void", "BOOL": "Bool",
    "NSInteger": "Int", "NSUInteger": "UInt", "long": "Int", "int": "Int32", "double": "Double",
    "float": "Float", "NSArray": "Array", "NSMutableArray": "Array", "NSDictionary": "Dictionary",
    "NSMutableDictionary": "Dictionary",
  ]

  /// Such as `Shop.Item` or `Array`. It is `()` for a tuple, `->` for a function, and empty where
  /// nothing is known.
  var name: String
  /// The generic arguments, a tuple's parts, or a function's parameters and then its result.
  var arguments: [TypeName] = []
  /// For a part of a tuple.
  var label: String?
  var isOptional = false

  init(_ name: String, arguments: [TypeName] = [], isOptional: Bool = false) {
    self.name = name
    self.arguments = arguments
    self.isOptional = isOptional
  }

  var isFunction: Bool { name == "->" }
  var isVoid: Bool { name == "Void" }
  var isList: Bool { name == "Array" || name == "Set" || name == "ArraySlice" }
  var element: TypeName? { isList ? arguments.first : nil }
  var result: TypeName? { isFunction ? arguments.last : nil }

  var unwrapped: TypeName {
    var type = self
    type.isOptional = false
    return type
  }

  /// Reads a Swift type.
  init(swift cursor: inout Cursor, depth: Int = 0) {
    self.init("")
    guard depth < ScanLimits.nesting / 4 else { return }
    repeat { cursor.skipAttributes() } while Self.take(Self.qualifiers, from: &cursor)
    var parts: [TypeName] = []
    if let group = cursor.takeGroup("[") {
      arguments = Self.list(in: Cursor(cursor.file, group), depth: depth, hasLabels: false)
      name = arguments.count == 2 ? "Dictionary" : "Array"
    } else if let group = cursor.takeGroup("(") {
      parts = Self.list(in: Cursor(cursor.file, group), depth: depth, hasLabels: true)
      self = parts.count == 1 ? parts[0] : TypeName(parts.isEmpty ? "Void" : "()", arguments: parts)
    } else {
      readPath(&cursor, depth: depth)
    }
    while !cursor.token.followsSpace {
      if cursor.take("?") || cursor.take("??") {
        isOptional = true
      } else if !cursor.take("!") {
        break
      }
    }
    while Self.take(["async", "throws", "rethrows"], from: &cursor) {
      if !cursor.token.followsSpace { cursor.take("(") }
    }
    if cursor.take("->") {
      self.init("->", arguments: parts + [TypeName(swift: &cursor, depth: depth + 1)])
    } else if cursor.take("&") {
      _ = TypeName(swift: &cursor, depth: depth + 1)
    }
  }

  /// Reads a C type, up to the name that it declares. `nil` if no type starts here.
  init?(c cursor: inout Cursor) {
    while Self.take(Self.cQualifiers, from: &cursor) {}
    guard let first = cursor.takeWord() else { return nil }
    self.init(Self.bridged[first] ?? first)
    if ["typeof", "__typeof", "__typeof__"].contains(first), cursor.take("(") { name = "" }
    cursor.skipGenerics()
    while cursor.take("*") || cursor.take("long") || Self.take(Self.cQualifiers, from: &cursor) {}
    if cursor.spelling == "(", cursor.peek(1).spelling == "^" { self.init("->", arguments: [self]) }
  }

  private mutating func readPath(_ cursor: inout Cursor, depth: Int) {
    while let part = cursor.takeWord() {
      let isModule = name == "Swift" || name == "SwiftUI" || name == "Foundation" || name == "UIKit"
      name = name.isEmpty || isModule ? part : name + "." + part
      if cursor.spelling == "<" {
        let start = cursor.index + 1
        cursor.skipGenerics()
        let inside = Cursor(cursor.file, start..<max(start, cursor.index - 1))
        arguments = Self.list(in: inside, depth: depth, hasLabels: false)
        if let inner = arguments.first, part == "Optional" || Self.transparent.contains(part) {
          self = inner
          isOptional = isOptional || part == "Optional"
        }
      }
      guard !cursor.token.followsSpace, cursor.take(".") else { return }
    }
  }

  private static func list(in inside: Cursor, depth: Int, hasLabels: Bool) -> [TypeName] {
    var cursor = inside
    var types: [TypeName] = []
    while !cursor.isAtEnd {
      if hasLabels, cursor.peek(1).kind == .word, cursor.peek(2).spelling == ":" { cursor.skip() }
      let label = hasLabels && cursor.peek(1).spelling == ":" ? cursor.takeWord() : nil
      if label != nil { cursor.skip() }
      types.append(TypeName(swift: &cursor, depth: depth + 1))
      types[types.count - 1].label = label
      cursor.skip { $0.spelling == "," || $0.spelling == ":" }
      cursor.skip()
    }
    return types
  }

  private static func take(_ words: Set<Spelling>, from cursor: inout Cursor) -> Bool {
    words.contains(cursor.spelling) && cursor.take(cursor.spelling)
  }
}
