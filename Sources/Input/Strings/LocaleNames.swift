import AlertShotCore
import AlertShotUnicode

/// How Apple's bundles name locales, and which stands in for which.
enum LocaleNames {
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

  static func id(_ name: String) -> LocaleID? { LocaleID(oldNames[name.lowercased()] ?? name) }

  static func tag(_ name: String, at location: FileLocation?) throws -> String {
    guard let id = id(name) else {
      throw AlertShotError(
        "'\(name.prefix(80))' is not a locale; use a code such as en, pt-BR or zh-Hant",
        at: location)
    }
    return id.tag
  }

  /// Whether a reader of one can read the other.
  static func shareLanguage(_ first: LocaleID, _ second: LocaleID) -> Bool {
    language(of: first) == language(of: second) && first.likelyScript == second.likelyScript
  }

  /// Those of `available` that serve for `wanted`, best first. Another region serves only where
  /// the catalogue has nothing nearer.
  static func fallbacks(for wanted: LocaleID, in available: [LocaleID]) -> [LocaleID] {
    let related = available.filter { shareLanguage($0, wanted) }
    let regions = [wanted.region, parentRegion(of: wanted), nil]
    let nearer = regions.flatMap { region in related.filter { $0.region == region } }
    return nearer.isEmpty ? related : nearer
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
