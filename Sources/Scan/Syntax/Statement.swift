/// A statement of either language.
enum Statement: Sendable {
  case expression(Expression)
  case variable(pattern: Expression, type: TypeName?, value: Expression?)
  case function(Declaration)
  case branch(Branch)
  /// A `while` has no sequence.
  case loop(pattern: Expression?, sequence: Expression?, body: Block)
  case `return`(Expression?)
  /// `break` or `continue`.
  case leave
  case `throw`
}

/// `if`, `guard`, `switch` and `do`: the first clause whose conditions hold is run.
struct Branch: Sendable {
  enum Kind: Sendable {
    case `if`
    /// What its conditions bind lasts beyond it.
    case `guard`
    /// One clause is always run, and `break` ends it.
    case `switch`
  }

  struct Clause: Sendable {
    var conditions: [Condition]
    var body: Block
  }

  enum Condition: Sendable {
    case holds(Expression)
    /// `let pattern = value`.
    case unwraps(pattern: Expression, Expression)
    case matches(anyOf: [Expression], Expression)

    var expression: Expression {
      switch self {
      case .holds(let expression), .unwraps(_, let expression), .matches(_, let expression):
        expression
      }
    }
  }

  var kind: Kind
  var clauses: [Clause]
}

/// Statements that are parsed when they are first run.
struct Block: Sendable {
  var span: Range<Int>

  static let empty = Block(span: 0..<0)

  func statements(in file: SourceFile) -> [Statement] {
    if let known = file.blocks.withLock({ $0[span] }) { return known }
    var parser = Parser(file, span)
    let statements = parser.statements()
    file.blocks.withLock { $0[span] = statements }
    return statements
  }
}
