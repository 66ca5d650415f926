import AlertShotResources

/// `SystemWords.txt`. A language's lines are read when it is first asked for.
package enum BuiltInWords {
  private static let sources: [UInt8?: SystemText.Source] = [
    UInt8(ascii: "s"): .screenshot, UInt8(ascii: "q"): .quoted,
  ]

  private static var file: UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: alertshot_system_words, count: alertshot_system_words_size)
  }

  /// Where each locale's lines lie in the file. No text holds a square bracket.
  private static let sections: [(id: LocaleID, lines: Range<Int>)] =
    file.split(separator: UInt8(ascii: "[")).dropFirst().compactMap { section in
      let tag = section.prefix { $0 != UInt8(ascii: "]") }
      return LocaleID(String(decoding: tag, as: UTF8.self)).map {
        ($0, tag.endIndex..<section.endIndex)
      }
    }

  private static let tables = Cache<String, [String: SystemText]>(budget: 256)

  package static var locales: [String] { sections.map(\.id.tag) }

  /// By key. They are in English where iOS does not ship in `locale`.
  package static func table(for locale: String) -> [String: SystemText] {
    tables.value(for: locale) {
      let ids = sections.map(\.id)
      let related = LocaleID(locale).map { LocaleNames.fallbacks(for: $0, in: ids) } ?? []
      let tags = related.isEmpty ? ["en"] : related.map(\.tag)
      return Dictionary(tags.flatMap(entries)) { nearer, _ in nearer }
    }
  }

  private static func entries(of tag: String) -> [(String, SystemText)] {
    let lines = sections.first { $0.id.tag == tag }?.lines ?? 0..<0
    return file[lines].split(separator: UInt8(ascii: "\n")).compactMap { line in
      let fields = line.split(separator: UInt8(ascii: "\t"))
      guard fields.count == 3 else { return nil }
      let text = SystemText(
        text: String(decoding: fields[2], as: UTF8.self), language: tag,
        source: sources[fields[1].first] ?? .modelWritten)
      return (String(decoding: fields[0], as: UTF8.self), text)
    }
  }
}
