/// Compares a message's placeholders with the source language's, and with the arguments.
struct FormatCheck {
  let template: Template
  let source: Template?
  /// The source language on each kind of device: an argument that only one of them uses is needed.
  let sourceByDevice: () -> [Template]
  let arguments: [String]
  /// The argument that a plural counts if it names none.
  let count: Int

  /// The first mismatch, as the end of a sentence about the message.
  var problem: String? {
    if arguments.isEmpty, source?.takesArguments != true, counted(in: template).isEmpty {
      return strayPlaceholder
    }
    if template.hasBarePercent {
      return "has a '%' that starts no placeholder; mend the placeholder, or write %% for the sign"
    }
    return template.problem ?? source.flatMap(disagreement) ?? unfitArgument ?? surplusArgument
  }

  /// An app does not format a text that has no arguments, so only a `%` that can be nothing but
  /// a placeholder is a fault there.
  private var strayPlaceholder: String? {
    let stray = template.uses.map(\.specifier).first {
      ($0.kind == .object && $0.spelling != "% @") || $0.position != nil
        || ["%d", "%ld", "%lld"].contains($0.spelling)
    }
    return stray.map { "has \($0.spelling), but there are no arguments; remove it, or give 'args'" }
  }

  private func counted(in template: Template) -> Set<Int> {
    template.counted.union(template.hasOpenPlural ? [count] : [])
  }

  private func disagreement(with source: Template) -> String? {
    let expected = Dictionary(grouping: source.uses, by: \.argument).mapValues {
      (first: $0[0].specifier, kinds: Set($0.map(\.specifier.kind)))
    }
    let countedBySource = counted(in: source)
    for (argument, specifier) in template.uses {
      guard let (original, kinds) = expected[argument] else {
        if countedBySource.contains(argument) { continue }
        return "has \(specifier.spelling) for argument \(argument), which the source language "
          + "does not use; remove it"
      }
      if specifier.kind != .unknown, kinds.isDisjoint(with: [specifier.kind, .unknown]) {
        return "has \(specifier.spelling) for argument \(argument), where the source language has "
          + "\(original.spelling); match it, and use positions such as %2$@ to change the order"
      }
    }
    let used = counted(in: template).union(template.uses.map(\.argument))
    return source.uses.first { !used.contains($0.argument) }.map {
      "lacks the source language's \($0.specifier.spelling) for argument \($0.argument); add it"
    }
  }

  private var unfitArgument: String? {
    let counts = counted(in: template).sorted()
    if let last = (template.uses.map(\.argument) + counts).max(), last > arguments.count {
      return "needs \(Self.phrase(last)) and is given \(arguments.count); add to 'args'"
    }
    for (argument, specifier) in template.uses where specifier.kind != .object {
      guard specifier.format(arguments[argument - 1]) == nil else { continue }
      let needed = [.integer: "a whole number", .real: "a number"][specifier.kind] ?? "a character"
      return unfit(argument, needed: "\(needed) for \(specifier.spelling)")
    }
    return counts.first { Specifier.number(arguments[$0 - 1]) == nil }
      .map { unfit($0, needed: "a number for its plural") }
  }

  private func unfit(_ argument: Int, needed: String) -> String {
    "needs \(needed), but argument \(argument) is '\(arguments[argument - 1].prefix(40))'; "
      + "mend 'args' or the placeholder"
  }

  private var surplusArgument: String? {
    func last(in templates: [Template]) -> Int {
      templates.flatMap { $0.uses.map(\.argument) + counted(in: $0) }.max() ?? 0
    }
    guard arguments.count > last(in: [template]) else { return nil }
    let needed = last(in: [template] + sourceByDevice())
    guard arguments.count > needed else { return nil }
    return "takes \(Self.phrase(needed)) and is given \(arguments.count); remove the rest from "
      + "'args', or add a placeholder"
  }

  private static func phrase(_ count: Int) -> String {
    count == 1 ? "1 argument" : "\(count) arguments"
  }
}
