/// One key in one locale, which is what the catalogue's lint rules look at.
package struct Translation: Sendable {
  package let key: String
  package let table: StringTable
  /// The locale that was asked for.
  package let locale: String
  package let resolution: Resolution
  /// The source language's words, unless only the key has them.
  package let source: Entry?
  package let template: Template
  package let signature: Signature
  /// The text as a spec has it drawn. `nil` where a catalogue is checked alone.
  package private(set) var formatted: Formatted?

  /// Whether a scan has checked the arguments against the source text, at the call.
  package internal(set) var isScanned: Bool = false

  package init(key: String, in table: StringTable, locale: String, fallback: Entry?, device: String)
  {
    self.key = key
    self.table = table
    self.locale = locale
    resolution = Resolution(key: key, in: table, locale: locale, fallback: fallback)
    source = table.source.entries[key] ?? fallback
    template = Template(resolution.entry.message, device: device)
    signature = Signature(key: key, source: source?.message, device: device)
  }

  package var entry: Entry { resolution.entry }
  package var language: String { resolution.language }
  package var location: FileLocation? { location(line: nil) }

  /// The place of one of the text's lines, or else of the whole text.
  package func location(line: Int?) -> FileLocation? { entry.location(line: line ?? soleLine) }
  /// The key, for messages.
  package var name: String { "'\(key.prefix(200))'" }

  /// Whether a translator wrote the words, in another language than the source's.
  package var isForeign: Bool {
    resolution.origin == .ownText && !table.match(of: language).isSourceLanguage
  }

  /// The argument that a plural counts if it names none.
  package var count: Int { countedArgument(among: formatted?.arguments ?? []) }

  /// `locale` is given for the format `localized`.
  package mutating func fill(with given: [String], locale: String?, isMarkdown: Bool) -> Formatted {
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

  private var soleLine: Int? { if case .text(let unit) = entry.message { unit.line } else { nil } }

  private func countedArgument(among arguments: [String]) -> Int {
    template.firstNumber ?? signature.firstNumber
      ?? (arguments.firstIndex { Specifier.number($0) != nil } ?? 0) + 1
  }
}
