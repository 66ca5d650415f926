/// A statement of either language.
struct Statement: Sendable {
  enum Kind: Sendable {
    case expression(Expression)
    case variable(pattern: Expression, type: TypeName?, value: Expression?)
    case function(Declaration)
    case branch(Branch)
    case loop(Loop)
    /// `do`, with its `catch` clauses. Their conditions match the name `error`.
    case attempt(Block, catches: [Branch.Clause])
    case `defer`(Block)
    case `return`(Expression?)
    case `break`(label: String?)
    case `continue`(label: String?)
    case `fallthrough`
    case `throw`(Expression)
  }

  var kind: Kind
  /// Its tokens.
  var span: Range<Int>
  var label: String?
}

/// `if`, `guard` and `switch`: the first clause whose conditions hold is run.
struct Branch: Sendable {
  enum Kind: Sendable {
    case `if`
    /// What its conditions bind lasts beyond it.
    case `guard`
    /// One clause is always run, and `break` ends it.
    case `switch`(Expression)
  }

  struct Clause: Sendable {
    var conditions: [Condition]
    var body: Block
  }

  enum Condition: Sendable {
    case holds(Expression)
    /// `let pattern = value`.
    case unwraps(pattern: Expression, Expression)
    /// With no value, the patterns match the subject of the `switch` or the `catch`.
    case matches(anyOf: [Expression], Expression?)
  }

  var kind: Kind
  var clauses: [Clause]
}

struct Loop: Sendable {
  indirect enum Kind: Sendable {
    case each(pattern: Expression, in: Expression, where: Expression?)
    /// `first` and `step` are those of a C `for`. A `repeat` runs once before its first test.
    case `while`(
      [Branch.Condition], first: Statement.Kind? = nil, step: Expression? = nil,
      runsFirst: Bool = false)
  }

  var kind: Kind
  var body: Block
}

/// Statements that are parsed when they are first run.
struct Block: Sendable {
  var span: Range<Int>

  static let empty = Block(span: 0..<0)

  func parsed(in file: SourceFile) -> ParsedBlock {
    if let known = file.blocks.withLock({ $0[span] }) { return known }
    var parser = Parser(file, span)
    let parsed = ParsedBlock(parser.statements(), span: span)
    return file.blocks.withLock { blocks in
      if let other = blocks[span] { return other }
      blocks[span] = parsed
      return parsed
    }
  }

  func statements(in file: SourceFile) -> [Statement] { parsed(in: file).statements }
}

final class ParsedBlock: Sendable {
  let statements: [Statement]
  let span: Range<Int>
  /// Its local functions, which code above them may call.
  let functions: [Declaration]

  init(_ statements: [Statement], span: Range<Int>) {
    self.statements = statements
    self.span = span
    functions = statements.compactMap {
      if case .function(let function) = $0.kind { function } else { nil }
    }
  }
}
