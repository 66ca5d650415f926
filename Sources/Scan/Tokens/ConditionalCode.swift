/// Removes `#if` lines, and the code that is not built for iOS.
enum ConditionalCode {
  /// One `#if` that has not ended.
  private struct Group {
    var isActive = false
    /// Whether no later branch is wanted.
    var isSettled: Bool
    /// Where the present branch starts among the tokens kept.
    var start = 0
  }

  /// Where a condition is a flag of the app's own, every branch that could be built is kept.
  /// A `#define` line becomes a pair of brackets.
  static func forIOS(_ tokens: [Token]) -> [Token] {
    guard tokens.contains(where: { $0.kind == .directive }) else { return tokens }
    var kept: [Token] = []
    var groups: [Group] = []
    var rest = tokens[...]
    while let first = rest.first {
      let isActive = groups.last?.isActive ?? true
      guard first.kind == .directive else {
        let code = rest.prefix { $0.kind != .directive }
        if isActive { kept += code }
        rest = rest.dropFirst(code.count)
        continue
      }
      let line = rest.dropFirst().prefix { $0.kind != .close || $0.spelling != "#" }
      switch first.spelling {
      case "define" where isActive && isBalanced(line):
        kept += [opening(first)] + rest.dropFirst().prefix(line.count + 1)
      case "define": break
      case "endif": _ = groups.popLast()
      case "if", "ifdef", "ifndef":
        groups.append(entering(Group(isSettled: !isActive), first, line, at: kept.count))
      default:
        guard var group = groups.popLast() else { break }
        // Two branches that each open the same brace cannot both stay.
        if group.isActive, !isBalanced(kept[group.start...]) { group.isSettled = true }
        groups.append(entering(group, first, line, at: kept.count))
      }
      rest = rest.dropFirst(line.count + 2)
    }
    return kept
  }

  private static func entering(
    _ group: Group, _ directive: Token, _ line: ArraySlice<Token>, at start: Int
  ) -> Group {
    var condition = BuildCondition(line)
    let holds: Bool? =
      switch directive.spelling {
      case "else": true
      case "ifndef": condition.value().map(!)
      default: condition.value()
      }
    return Group(
      isActive: !group.isSettled && holds != false, isSettled: group.isSettled || holds == true,
      start: start)
  }

  private static func opening(_ directive: Token) -> Token {
    Token(
      kind: .open, startsLine: directive.startsLine, followsSpace: directive.followsSpace,
      spelling: "#", start: directive.start, stop: directive.stop)
  }

  private static func isBalanced(_ tokens: ArraySlice<Token>) -> Bool {
    tokens.count { $0.kind == .open } == tokens.count { $0.kind == .close }
  }
}
