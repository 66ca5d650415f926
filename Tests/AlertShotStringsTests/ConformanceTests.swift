import AlertShotModel
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotStrings

/// Compares every text of real apps' catalogues with what Foundation reads in the same files.
@Suite(.enabled(if: Conformance.isAvailable))
struct ConformanceTests {
  private typealias Object = [String: Any]

  /// Every argument is this count, so a text does not depend on how arguments are numbered.
  private static let counts = [0, 1, 2, 5, 21]

  /// CLDR's rules for those counts, in the languages that have plurals in these files.
  private static func form(of forms: Object, count: Int, locale: String) -> Any? {
    let categories =
      switch locale.prefix(2) {
      case "ru": ["many", "one", "few", "many", "one"]
      case "pl": ["many", "one", "few", "many", "many"]
      case "cs": ["other", "one", "few", "other", "other"]
      case "fr", "pt": ["one", "one", "other", "other", "other"]
      case "ja", "ko", "zh": ["other", "other", "other", "other", "other"]
      default: ["other", "one", "other", "other", "other"]
      }
    let category = categories[counts.firstIndex(of: count) ?? 0]
    return (count == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"]
  }

  private static func expand(_ format: String, _ substitute: (String) -> String) -> String {
    guard format.contains("#@") else { return format }
    return format.replacing(/%[\d$]*#@([\w.]+)@/) { expand(substitute(String($0.1)), substitute) }
  }

  private static func filled(_ format: String, count: Int) -> String {
    guard format.utf8.contains(UInt8(ascii: "%")) else { return format }
    return format.replacing(
      /%(?:\d\$)?(%|arg| ?@|l*[diuxo]|f|\.2f)/.matchingSemantics(.unicodeScalar)
    ) {
      switch $0.1 {
      case "%": "%"
      case "f": "\(count).000000"
      case ".2f": "\(count).00"
      default: String(count, radix: ["x": 16, "o": 8][$0.1] ?? 10)
      }
    }
  }

  private static func format(of node: Object, count: Int, locale: String) -> String? {
    let variations = node["variations"] as? [String: Object] ?? [:]
    let variant =
      variations["plural"].flatMap { form(of: $0, count: count, locale: locale) }
      ?? variations["device"].flatMap { $0["iphone"] ?? $0["other"] }
    let text =
      (variant as? Object).flatMap { format(of: $0, count: count, locale: locale) }
      ?? (node["stringUnit"] as? Object)?["value"] as? String
    let substitutions = node["substitutions"] as? [String: Object] ?? [:]
    return text.map {
      expand($0) { format(of: substitutions[$0] ?? [:], count: count, locale: locale) ?? "?" }
    }
  }

  private func check(
    _ catalog: StringCatalog, key: String, locale: String, format: (Int) -> String?
  ) throws {
    let varies = try #require(format(1)).utf8.contains(UInt8(ascii: "%")) || format(1) != format(5)
    for count in varies ? Self.counts : [1] {
      // An app does not format a text that has no placeholder, such as "50% off".
      let isPlain =
        !varies
        || format(1) == format(5) && format(1).map { Self.filled($0, count: 1) } == format(1)
      let arguments = isPlain ? [] : Array(repeating: "\(count)", count: 9)
      let found = try catalog.contents.text(
        for: TextQuery(key: key, arguments: arguments, format: .plain), locale: locale,
        device: "iphone")
      #expect(found.text == format(count).map { Self.filled($0, count: count) }, "\(locale) \(key)")
      #expect(found.translation.language == locale)
    }
  }

  @Test(arguments: [("strings-irate", 42), ("strings-duckduckgo", 4)])
  func folders(name: String, localeCount: Int) throws {
    let path = Conformance.path("data/" + name)
    let catalog = try StringCatalog(path: path)
    #expect(catalog.locales.count == localeCount)
    #expect(catalog.sourceLocale == "en")
    for locale in catalog.locales {
      var table: Object = [:]
      for suffix in ["strings", "stringsdict"] {
        guard
          let data = FileManager.default.contents(
            atPath: "\(path)/\(locale).lproj/Localizable.\(suffix)")
        else { continue }
        let list = try PropertyListSerialization.propertyList(from: data, format: nil)
        table.merge(try #require(list as? Object)) { $1 }
      }
      #expect(table.count >= 5)
      for (key, value) in table {
        try check(catalog, key: key, locale: locale) { count in
          guard let rules = value as? Object else { return value as? String }
          return Self.expand(rules["NSStringLocalizedFormatKey"] as? String ?? "?") {
            Self.form(of: rules[$0] as? Object ?? [:], count: count, locale: locale) as? String
              ?? "?"
          }
        }
      }
    }
  }

  @Test(
    arguments: ["coteditor/Document"]
      + [
        "FormatSpecifiers", "Localizable", "Multiline", "Positional", "Substitution", "Variations",
      ]
      .map { "small/" + $0 })
  func xcstrings(name: String) throws {
    let path = Conformance.path("data/xcstrings-\(name).xcstrings")
    let catalog = try StringCatalog(path: path)
    let root = try JSONSerialization.jsonObject(with: Data(contentsOf: URL(fileURLWithPath: path)))
    var locales: Set<String> = []
    for (key, entry) in try #require((root as? Object)?["strings"] as? [String: Object]) {
      var nodes = entry["localizations"] as? [String: Object] ?? [:]
      nodes["en"] = nodes["en"] ?? ["stringUnit": ["value": key]]
      for (locale, node) in nodes {
        locales.insert(locale)
        try check(catalog, key: key, locale: locale) {
          Self.format(of: node, count: $0, locale: locale)
        }
      }
    }
    #expect(catalog.locales == locales.sorted())
  }
}
