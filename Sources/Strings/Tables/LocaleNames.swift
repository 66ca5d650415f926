/// How Apple's bundles name locales, and which stands in for which.
package enum LocaleNames: Sendable {
  /// Folder names from before language codes.
  private static let oldNames = [
    "arabic": "ar", "catalan": "ca", "chinese": "zh", "croatian": "hr", "czech": "cs",
    "danish": "da", "dutch": "nl", "english": "en", "finnish": "fi", "french": "fr", "german": "de",
    "greek": "el", "hebrew": "he", "hindi": "hi", "hungarian": "hu", "indonesian": "id",
    "italian": "it", "japanese": "ja", "korean": "ko", "malay": "ms", "norwegian": "nb",
    "polish": "pl", "portuguese": "pt", "romanian": "ro", "russian": "ru", "slovak": "sk",
    "spanish": "es", "swedish": "sv", "thai": "th", "turkish": "tr", "ukrainian": "uk",
    "vietnamese": "vi",
  ]
  private static let presentCodes = [
    "no": "nb", "iw": "he", "in": "id", "ji": "yi", "tl": "fil", "mo": "ro",
  ]

  package static func id(_ name: String) -> LocaleID? {
    LocaleID(oldNames[name.lowercased()] ?? name)
  }

  /// `suffix` follows the name in the cure.
  package static func tag(_ name: String, suffix: String = "", at location: FileLocation?) throws
    -> String
  {
    if let id = id(name) { return id.tag }
    let cure =
      tag(ofPOSIXName: name).map { "rename it \($0)\(suffix)" }
      ?? "use a code such as en, pt-BR or zh-Hant"
    throw AlertShotError(
      "'\(name.prefix(80))' is not a locale that iOS knows; \(cure)", at: location)
  }

  /// Translation tools write `sr@latin` for `sr-Latn`, and `ca@valencia` for `ca-valencia`.
  private static func tag(ofPOSIXName name: String) -> String? {
    let parts = name.split(separator: "@")
    guard parts.count == 2, let base = LocaleID(String(parts[0])) else { return nil }
    let scripts = ["latin": "Latn", "cyrillic": "Cyrl", "arabic": "Arab", "devanagari": "Deva"]
    let modifier = scripts[parts[1].lowercased()] ?? String(parts[1])
    let rest = modifier.count == 4 ? [modifier, base.region] : [base.region, modifier]
    return LocaleID(([base.language] + rest.compactMap { $0 }).joined(separator: "-"))?.tag
  }

  static func shareLanguage(_ first: String, _ second: String) -> Bool {
    guard let one = id(first), let other = id(second) else { return false }
    return shareLanguage(one, other)
  }

  /// Whether a reader of one can read the other.
  static func shareLanguage(_ first: LocaleID, _ second: LocaleID) -> Bool {
    language(of: first) == language(of: second) && first.likelyScript == second.likelyScript
  }

  /// Those of `available` that serve for `wanted`, best first. Another region serves only where
  /// the catalogue has nothing nearer.
  package static func fallbacks(for wanted: LocaleID, in available: [LocaleID]) -> [LocaleID] {
    let related = available.filter { shareLanguage($0, wanted) }
    let regions = [wanted.region, parentRegion(of: wanted), nil]
    let nearer =
      related.filter { $0 == wanted }
      + regions.flatMap { region in related.filter { $0.region == region && $0 != wanted } }
    return nearer.isEmpty ? related : nearer
  }

  /// The same by name, as tags. None serves for a name that is no locale.
  package static func fallbacks(forName name: String, in available: [LocaleID]) -> [String] {
    id(name).map { fallbacks(for: $0, in: available).map(\.tag) } ?? []
  }

  private static func language(of id: LocaleID) -> String {
    presentCodes[id.language] ?? id.language
  }

  /// The region whose usage this one follows, where that is not the language's default.
  private static func parentRegion(of id: LocaleID) -> String? {
    guard let region = id.region else { return nil }
    switch id.language {
    case "en": return ["US", "CA", "PH", "PR"].contains(region) ? nil : "GB"
    case "es": return ["ES", "GQ"].contains(region) ? nil : "419"
    case "pt": return region == "BR" ? nil : "PT"
    case "zh": return region == "MO" ? "HK" : nil
    default: return nil
    }
  }
}
