/// An expression of either language.
struct Expression: Sendable {
  indirect enum Kind: Sendable {
    /// A variable, a function, a type or an operator. A macro's name starts with `#`.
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
    case closure(ClosureSyntax)
    case keyPath([Suffix])
    /// Members, calls and subscripts. It is flat, as a view may have hundreds of modifiers.
    case chain(Expression, [Suffix])
    case prefix(String, Expression)
    /// Operands with operators of one precedence between them.
    case operation([Expression], [String])
    case conditional(Expression, then: Expression, otherwise: Expression)
    case cast(Expression, TypeName, Cast)
    /// `operator` is the `+` of `+=`. The sign is the token after the target.
    case assignment(Expression, operator: String?, Expression)
    case `try`(Expression, isOptional: Bool)
    /// `#available`, with the version that it asks of iOS.
    case available(Double)
    /// An `if` or a `switch` that gives a value.
    case branch(Branch)
    /// Anything else. Its value is unknown.
    case other
  }

  enum Cast: Sendable {
    /// `as` and `as!`.
    case certain
    /// `as?`.
    case optional
    /// `is`.
    case test
  }

  enum StringPiece: Sendable {
    case characters(String)
    case interpolation([Argument])
  }

  struct Argument: Sendable {
    var label: String?
    var value: Expression
    /// A closure after the parentheses, whose label may be left out.
    var isTrailing = false
  }

  struct Suffix: Sendable {
    enum Kind: Sendable {
      case member(String)
      case call([Argument])
      case index([Argument])
      /// `?`, `!`, `...`, or an operator of the app's own.
      case sign(String)
    }

    var kind: Kind
    /// Its first token; for a member, that of the name.
    var position: Int
  }

  var kind: Kind
  /// Its tokens.
  var span: Range<Int>
}

struct ClosureSyntax: Sendable {
  var parameters: [Parameter] = []
  /// Those of the function type that it is given to, once that is known.
  var parameterTypes: [TypeName] = []
  /// What its capture list copies.
  var captures: [Expression.Argument] = []
  var result: TypeName?
  var body: Block
}
