/// The findings of an app or of whole catalogues, as few enough lines to read to the end.
package struct Briefing {
  /// The rules that find work for translators, which comes by the thousand.
  private static let backlog: [(rule: Diagnostic.Rule, lack: String)] = [
    (.missingTranslation, "no translation"),
    (.untranslated, "the source's words, or a mark for review"),
  ]
  /// The most warnings of one rule that get a line each.
  private static let longestRun = 15

  private let findings: [Finding]
  private let textCounts: [String: Int]
  private let areNew: Bool

  /// `textCounts` says how many texts were checked in each locale. Findings that `areNew` are those
  /// of one change, and each of them is told.
  package init(_ findings: [Finding], textCounts: [String: Int], areNew: Bool) {
    (self.findings, self.textCounts, self.areNew) = (findings, textCounts, areNew)
  }

  /// Errors first. The work for translators comes last.
  package var causes: [Cause] {
    let rules = Self.backlog.map(\.rule)
    let others = findings.filter { !rules.contains($0.diagnostic.rule) || $0.locale == nil }
    let errors = Cause.all(of: others.filter { $0.diagnostic.severity == .error })
    let warnings = others.filter { $0.diagnostic.severity != .error }.grouped(by: \.diagnostic.rule)
      .map(byText).sorted { $0.count < $1.count }.flatMap(shortened)
    let all = errors + warnings + Self.backlog.flatMap(lines)
    return all.filter { $0.severity == .error } + all.filter { $0.severity != .error }
  }

  /// One line for each text, in however many languages it has the fault.
  private func byText(_ findings: [Finding]) -> [Cause] {
    findings.grouped { finding -> AnyHashable in
      // A card that overflows has no key, and is the same card in each language.
      if finding.locale != nil, let text = finding.diagnostic.key ?? finding.variant?.name {
        return text
      }
      return Cause.Identity(finding)
    }.map { group in
      let causes = Cause.all(of: group)
      let others = group.compactMap(\.locale).distinct.filter { !causes[0].locales.contains($0) }
      return others.isEmpty ? causes[0] : causes[0].adding("; also in " + brief(others, most: 8))
    }
  }

  private func shortened(_ causes: [Cause]) -> [Cause] {
    guard !areNew, causes.count > Self.longestRun + 1 else { return causes }
    let next = causes[Self.longestRun]
    return causes.prefix(Self.longestRun) + [
      next.saying(
        "\(causes.count - Self.longestRun) more texts or places have this warning; '--format json' lists them all"
      )
    ]
  }

  private func lines(of rule: Diagnostic.Rule, lack: String) -> [Cause] {
    let own = findings.filter { $0.diagnostic.rule == rule && $0.locale != nil }
    guard !areNew else {
      return own.grouped { $0.diagnostic.key ?? $0.diagnostic.message }.map { group in
        let (first, locales) = (Cause.all(of: group)[0], group.compactMap(\.locale).distinct)
        guard locales.count > 1, let key = group[0].diagnostic.key else { return first }
        return first.saying(
          "'\(key.oneLine)' has \(lack) in \(counted(locales.count, "language")): \(locales.joined(separator: ", "))"
        )
      }
    }
    return own.grouped(by: \.locale).sorted { $0[0].locale ?? "" < $1[0].locale ?? "" }.map {
      group in
      let first = Cause.all(of: group)[0]
      let texts = group.grouped { $0.diagnostic.key ?? $0.diagnostic.message }.map { $0[0] }
      guard texts.count > 1, let locale = group[0].locale else { return first }
      let count = texts.map(\.textCount).reduce(0, +)
      let total = max(count, textCounts[locale] ?? 0)
      let keys = texts.compactMap(\.diagnostic.key).prefix(2).map { "'\($0.oneLine)'" }
      return first.saying(
        "\(locale): \(count.grouped) of \(total.grouped) texts (\(max(1, count * 100 / total))%) have \(lack)"
          + (keys.isEmpty ? "" : ", such as " + keys.joined(separator: " and ")))
    }
  }
}
