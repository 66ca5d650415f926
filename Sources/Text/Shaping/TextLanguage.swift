import AlertShotCHarfBuzz

/// What a locale decides about letter forms and widths.
/// HarfBuzz's languages are constants that last as long as the process.
struct TextLanguage: @unchecked Sendable {
  private static let known = Cache<String, TextLanguage>(budget: 512)

  let harfBuzz: hb_language_t?
  private let hanRegion: String?

  static func named(_ name: String) -> TextLanguage {
    known.value(for: name) { TextLanguage(LocaleID(name)) }
  }

  private init(_ locale: LocaleID?) {
    harfBuzz = hb_language_from_string(locale?.tag ?? "en", -1)
    hanRegion = locale.flatMap(Self.hanRegion)
  }

  /// Whose forms and widths Han characters take. Outside East Asia, the scripts beside them decide.
  func han(beside scripts: some Collection<hb_script_t>) -> (
    forms: hb_language_t?, spacing: HanSpacing
  ) {
    func guess() -> String {
      if scripts.contains(HB_SCRIPT_HIRAGANA) || scripts.contains(HB_SCRIPT_KATAKANA) {
        return "ja"
      }
      return scripts.contains(HB_SCRIPT_HANGUL) ? "ko" : "zh-Hans"
    }
    let region = hanRegion ?? guess()
    let spacing: HanSpacing = region == "ja" ? .japanese : region == "ko" ? .korean : .chinese
    return (hb_language_from_string(region, -1), spacing)
  }

  private static func hanRegion(of locale: LocaleID) -> String? {
    guard locale.language != "ja", locale.language != "ko" else { return locale.language }
    guard
      locale.script != nil || ["zh", "yue", "cmn", "hak", "nan", "wuu"].contains(locale.language)
    else { return nil }
    let isHongKong = ["HK", "MO"].contains(locale.region) || locale.language == "yue"
    return switch locale.likelyScript {
    case "Hans": "zh-Hans"
    case "Hant": isHongKong ? "zh-HK" : "zh-Hant"
    default: nil
    }
  }
}
