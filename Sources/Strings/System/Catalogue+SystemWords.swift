extension Catalogue {
  /// The table in which a user gives iOS's words, in place of the built-in ones.
  private static let systemTable = "SystemWords"

  /// `isCurrent` asks for the words of iOS 26. `arguments` has the app's name, for a prompt's title.
  package func text(for word: SystemWord, arguments: [String], locale: String, isCurrent: Bool)
    throws -> SystemText
  {
    let keys = word.keys(isCurrent: isCurrent)
    let builtIn = BuiltInWords.table(for: locale)
    guard var found = try ownText(keys, locale: locale) ?? keys.compactMap({ builtIn[$0] }).first
    else { throw AlertShotError("iOS has no word '\(word.name)'; use another") }
    guard !arguments.isEmpty else { return found }
    let formatted = Formatted(
      Template(Entry(words: found.text).message, device: "iphone"), arguments: arguments, count: 1,
      language: found.language, locale: found.language)
    guard let text = formatted.text else {
      throw AlertShotError(
        .pastLimit, "this prompt's title is past the limit of 20,000 characters; shorten 'app'")
    }
    found.text = text
    return found
  }

  private func ownText(_ keys: [String], locale: String) throws -> SystemText? {
    for part in parts where part.folder.tableNames.contains(Self.systemTable) {
      let table = try part.table(Self.systemTable)
      for language in table.match(of: locale).candidates {
        if let fault = table.failure(in: language) { throw fault.error }
        let entries = table[language].entries
        try Self.checkKeys(of: entries)
        let texts = keys.compactMap { entries[$0]?.message.units.first?.text }
        if let text = texts.first(where: { !$0.isEmpty }) {
          return SystemText(text: text, language: language, source: .own)
        }
      }
    }
    return nil
  }

  /// A mistake would otherwise leave the built-in word in place, unnoticed.
  private static func checkKeys(of entries: [String: Entry]) throws {
    let known = BuiltInWords.table(for: "en")
    let unknown = entries.keys.filter {
      known[$0.hasSuffix("@26") ? String($0.dropLast(3)) : $0] == nil
    }
    guard let key = unknown.min() else { return }
    throw AlertShotError(
      "iOS has no word '\(key.prefix(80))'; \(Suggestion.cure(for: key, in: known.keys.sorted()))",
      at: entries[key]?.location)
  }
}
