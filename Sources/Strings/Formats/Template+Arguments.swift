extension Template {
  package var deliberateUses: [Use] { uses.filter(\.specifier.isDeliberate) }

  package var takesArguments: Bool {
    !plurals.isEmpty || uses.contains(where: \.specifier.isDeliberate)
  }

  /// The arguments that choose a plural form. `count` is that of a plural which names none.
  package func counted(_ count: Int) -> Set<Int> { Set(plurals.map { $0.argument ?? count }) }

  var firstNumber: Int? {
    deliberateUses.filter(\.specifier.kind.isNumber).map(\.argument).min()
      ?? plurals.compactMap(\.argument).min()
  }

  package var argumentCount: Int {
    (deliberateUses.map(\.argument) + counted(firstNumber ?? 1)).max() ?? 0
  }

  /// Foundation cannot step over an argument whose type no placeholder gives. So after a skipped
  /// position, each reads an earlier argument than it names.
  package var shiftedArguments: [Int: Int] {
    guard plurals.isEmpty, problem == nil else { return [:] }
    let pairs = zip(Set(uses.map(\.argument)).sorted(), 1...)
    return Dictionary(uniqueKeysWithValues: pairs.filter { $0 != $1 })
  }

  /// The format string, with each plural's general form.
  package var spelling: String { Self.spelling(of: parts) }

  package static func spelling(of parts: [Part]) -> String {
    parts.map { part in
      switch part {
      case .literal(let text), .stray(let text, _): text
      case .argument(_, let specifier): specifier.spelling
      case .plural(let plural): spelling(of: plural.general)
      }
    }.joined()
  }
}
