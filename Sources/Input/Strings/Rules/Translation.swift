import AlertShotCore

/// One key in one locale, which is what the catalogue's lint rules look at.
struct Translation {
  let key: String
  let table: StringTable
  /// The locale that was asked for.
  let locale: String
  let resolution: Resolution
  /// The source language's words, unless only the key has them.
  let source: Entry?
  let template: Template
  let signature: Signature
  /// The text as a spec has it drawn. `nil` where a catalogue is checked alone.
  private(set) var formatted: Formatted?

  init(key: String, in table: StringTable, locale: String, fallback: Entry?, device: String) {
    self.key = key
    self.table = table
    self.locale = locale
    resolution = Resolution(key: key, in: table, locale: locale, fallback: fallback)
    source = table.source.entries[key] ?? fallback
    template = Template(resolution.entry.message, device: device)
    signature = Signature(key: key, source: source?.message, device: device)
  }

  var entry: Entry { resolution.entry }
  var language: String { resolution.language }
  var location: FileLocation? { entry.location(line: soleLine) }
  /// The key, for messages.
  var name: String { "'\(key.prefix(200))'" }

  /// Whether a translator wrote the words, in another language than the source's.
  var isForeign: Bool {
    resolution.origin == .ownText && !table.kinship(of: language).isSourceLanguage
  }

  /// The argument that a plural counts if it names none.
  var count: Int { countedArgument(among: formatted?.arguments ?? []) }

  /// `locale` is given for the format `localized`.
  mutating func fill(with given: [String], locale: String?, isMarkdown: Bool) -> Formatted {
    // A spec that is complete for the source text need not give the count that only its key has.
    let onlyKeyCounts =
      signature.source?.takesArguments == false && !signature.keyUses.isEmpty
      && signature.keyUses.allSatisfy(\.specifier.kind.isNumber)
    let arguments = given.isEmpty && onlyKeyCounts ? signature.samples : given
    let formatted = Formatted(
      template, arguments: arguments, count: countedArgument(among: arguments), language: language,
      locale: locale, isMarkdown: isMarkdown)
    self.formatted = formatted
    return formatted
  }

  /// What the rules about texts find in it.
  var findings: [Diagnostic] {
    let plural = PluralIncompleteRule.finding(in: self)
    let missing = MissingTranslationRule.finding(in: self, reportsForms: plural == nil)
    return [missing ?? UntranslatedRule.finding(in: self), plural].compactMap { $0 }
      + FormatMismatchRule(self).findings
  }

  /// A finding at a line of the text. `words` end a sentence about the key.
  func finding(
    _ rule: Diagnostic.Rule, _ words: String, severity: Diagnostic.Severity = .warning,
    line: Int? = nil
  ) -> Diagnostic {
    Diagnostic(
      rule, "\(name) \(words)", severity: severity, key: key,
      at: entry.location(line: line ?? soleLine))
  }

  private var soleLine: Int? { if case .text(let unit) = entry.message { unit.line } else { nil } }

  private func countedArgument(among arguments: [String]) -> Int {
    template.firstNumber ?? signature.firstNumber
      ?? (arguments.firstIndex { Specifier.number($0) != nil } ?? 0) + 1
  }
}
