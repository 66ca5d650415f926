import AlertShotCore
import AlertShotICUBridge

/// CLDR's plural categories.
///
/// The rules are ICU's data. They are evaluated here because ICU's evaluator is in a second
/// library, which every run would have to load.
package enum PluralRules {
  private typealias Rule = (category: String, condition: PluralCondition)

  private static let cache = Cache<String, [Rule]>(budget: 512)

  /// `zero`, `one`, `two`, `few`, `many` or `other`, for `number` as it is shown with
  /// `fractionDigits` decimals. `language` may be a whole locale, such as `pt-PT`.
  package static func category(of number: Double, fractionDigits: Int = 0, language: String)
    -> String
  {
    guard let operands = PluralOperands(number, fractionDigits: fractionDigits) else {
      return "other"
    }
    let rules = cache.value(for: language) { Self.rules(for: language) }
    return rules.first { $0.condition.holds(for: operands) }?.category ?? "other"
  }

  private static func rules(for language: String) -> [Rule] {
    guard let locale = LocaleID(language) else { return [] }
    let names = [locale.region.map { locale.language + "_" + $0 }, locale.language]
    guard let name = names.compactMap({ $0 }).first(where: { text(of: "other", in: $0) != nil })
    else { return [] }
    return ["zero", "one", "two", "few", "many"].compactMap { category in
      text(of: category, in: name).map { (category, PluralCondition($0)) }
    }
  }

  private static func text(of category: String, in locale: String) -> String? {
    var length: Int32 = 0
    guard let units = alertshot_plural_rule(locale, category, &length) else { return nil }
    return String(decoding: UnsafeBufferPointer(start: units, count: Int(length)), as: UTF16.self)
  }
}
