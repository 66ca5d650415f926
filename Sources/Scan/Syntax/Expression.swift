/// An expression of either language, with only the detail that can change an alert.
struct Expression: Sendable {
  indirect enum Kind: Sendable {
    case name(String)
    /// `.name`, whose type comes from where it is used.
    case implicitMember(String)
    /// `let name`, in a pattern.
    case binding(String)
    case null
    case bool(Bool)
    case number(String)
    case string([StringPiece])
    case list([Expression])
    case dictionary([(key: Expression, value: Expression)])
    case tuple([Argument])
    case closure(parameters: [String], body: Block)
    /// Members, calls and subscripts. It is flat, as a view may have hundreds of modifiers.
    case chain(Expression, [Suffix])
    case not(Expression)
    case operation(Operator, [Expression])
    case conditional(Expression, then: Expression, otherwise: Expression)
    case cast(Expression, TypeName, canFail: Bool)
    case assignment(Expression, Expression)
    /// An `if` or a `switch` that gives a value.
    case branch(Branch)
    /// Anything else. Its value is unknown.
    case other
  }

  enum StringPiece: Sendable {
    case characters(String)
    case interpolation(Expression)
  }

  struct Argument: Sendable {
    var label: String?
    var value: Expression
    /// A closure after the parentheses, whose label may be left out.
    var isTrailing = false
  }

  enum Suffix: Sendable {
    case member(String, position: Int)
    case call([Argument])
    case index(Expression)
  }

  /// From the loosest to the tightest.
  enum Operator: CaseIterable, Sendable {
    case or, and, equal, notEqual, greater, compare, coalesce, add, arithmetic
  }

  var kind: Kind
  /// Its tokens.
  var span: Range<Int>
}
