/// Which statements of a block have each name, in order.
struct Mentions: Sendable {
  private(set) var uses: [Spelling: [Int]] = [:]
  /// Those that seem to change it.
  private(set) var changes: [Spelling: [Int]] = [:]
  /// Those that call it, or a method of it, each with the name that is called.
  private(set) var calls: [Spelling: [Int: Set<Spelling>]] = [:]
  private(set) var declarations: [Spelling: [Int]] = [:]
  /// Those that do nothing but give it a new value, so that earlier ones no longer matter.
  private(set) var resets: [Spelling: [Int]] = [:]
  /// The names that each statement declares or resets.
  private(set) var results: [[String]] = []
  /// The `guard`s, and the `if`s that leave the block.
  private(set) var exits: [Int] = []
  private(set) var returns: [Int] = []

  init(_ block: ParsedBlock, in file: SourceFile) {
    for (number, statement) in block.statements.enumerated() {
      for position in statement.span where file[position].kind == .word {
        guard let name = Self.name(at: position, in: file) else { continue }
        if uses[name]?.last != number { uses[name, default: []].append(number) }
        var last = position
        while file[last + 1].spelling == ".", file[last + 2].kind == .word { last += 2 }
        if file[last + 1].spelling == "(" {
          calls[name, default: [:]][number, default: []].insert(file[last].spelling)
        }
        if changes[name]?.last != number, file.isChanged(at: position) {
          changes[name, default: []].append(number)
        }
      }
      var declared: [String] = []
      var reset: [String] = []
      switch statement.kind {
      case .variable(let pattern, _, _): declared = Self.names(boundBy: pattern)
      case .function(let function): declared = [function.name]
      case .return: returns.append(number)
      case .expression(let expression):
        guard case .assignment(let target, nil, _) = expression.kind,
          file[target.span.upperBound - 1].kind == .word
        else { break }
        reset = [Members.undecorated(file.text(at: target.span.upperBound - 1))]
      case .branch(let branch):
        if case .guard = branch.kind {
          exits.append(number)
          for condition in branch.clauses[0].conditions {
            if case .unwraps(let pattern, _) = condition {
              declared += Self.names(boundBy: pattern)
            }
            if case .matches(let patterns, _) = condition {
              declared += patterns.flatMap(Self.names)
            }
          }
        } else if case .if = branch.kind, branch.clauses.count == 1,
          Self.leaves(branch.clauses[0].body, in: file)
        {
          exits.append(number)
        }
      default: break
      }
      for name in declared { declarations[Self.spelling(name), default: []].append(number) }
      for name in reset where Self.isWholeReset(statement, of: Self.spelling(name), in: file) {
        resets[Self.spelling(name), default: []].append(number)
      }
      results.append(declared + reset)
    }
  }

  static func spelling(_ name: String) -> Spelling { Spelling(Members.undecorated(name).utf8) }

  /// `nil` for a label, and for a `.name` with nothing before it.
  private static func name(at position: Int, in file: SourceFile) -> Spelling? {
    let before = file[position - 1]
    if file.language == .swift {
      if file[position + 1].spelling == ":", before.spelling == "(" || before.spelling == "," {
        return nil
      }
      if before.spelling == ".", !before.startsLine,
        before.followsSpace || file[position - 2].kind == .open
      {
        return nil
      }
    }
    let bytes = file.bytes(at: position)
    let isMarked =
      bytes.count > 1 && (bytes.first == UInt8(ascii: "_") || bytes.first == UInt8(ascii: "$"))
    return isMarked ? Spelling(bytes.dropFirst()) : file[position].spelling
  }

  /// `name = …` or `self.name = …`, where the new value is not made from the old.
  private static func isWholeReset(_ statement: Statement, of wanted: Spelling, in file: SourceFile)
    -> Bool
  {
    let start = statement.span.lowerBound
    let head = statement.span.prefix { file[$0].spelling != "^" }
    guard head.count(where: { file[$0].kind == .word && name(at: $0, in: file) == wanted }) == 1
    else { return false }
    return file[start + 1].spelling == "="
      || file[start].spelling == "self" && (2...4).contains { file[start + $0].spelling == "=" }
  }

  private static func leaves(_ body: Block, in file: SourceFile) -> Bool {
    switch body.statements(in: file).last?.kind {
    case .return, .throw, .continue, .break: true
    default: false
    }
  }

  private static func names(boundBy pattern: Expression) -> [String] {
    switch pattern.kind {
    case .binding(let name): [name]
    case .cast(let inner, _, _): names(boundBy: inner)
    case .tuple(let parts): parts.flatMap { names(boundBy: $0.value) }
    case .chain(let base, let suffixes):
      names(boundBy: base)
        + suffixes.flatMap {
          if case .call(let parts) = $0.kind {
            parts.flatMap { names(boundBy: $0.value) }
          } else {
            [String]()
          }
        }
    default: []
    }
  }
}

extension [Int] {
  /// Of sorted numbers, those in a range.
  func within(_ range: Range<Int>) -> ArraySlice<Int> {
    self[
      indices.firstWhereSorted {
        self[$0] >= range.lowerBound
      }..<indices.firstWhereSorted { self[$0] >= range.upperBound }]
  }
}
