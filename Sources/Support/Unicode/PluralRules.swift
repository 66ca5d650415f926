import AlertShotICUBridge

/// CLDR's plural categories.
package enum PluralRules {
  /// `zero`, `one`, `two`, `few`, `many` or `other`, for `number` as it is shown with
  /// `fractionDigits` decimals. `language` may be a whole locale, such as `pt-PT`.
  package static func category(of number: Double, fractionDigits: Int = 0, language: String)
    -> String
  {
    guard let locale = LocaleID(language) else { return "other" }
    let name = locale.language + (locale.region.map { "_" + $0 } ?? "")
    let skeleton =
      fractionDigits > 0 ? "." + String(repeating: "0", count: min(fractionDigits, 15)) : nil
    return String(capacity: 8) { alertshot_plural_category(name, skeleton, number, $0, $1) }
      ?? "other"
  }
}
