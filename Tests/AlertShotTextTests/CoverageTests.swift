import AlertShotTestSupport
import AlertShotText
import Foundation
import Testing

struct CoverageTests {
  /// Languages' own names, and letters that a narrower font would lack.
  @Test(arguments: [
    "Čeština Română Türkçe Tiếng Việt Azərbaycan ʻŌlelo Yorùbá Ɗ ẞ", "Ελληνικά ᾧ",
    "Українська Қазақ Ӧ", "العربية فارسی اردو پښتو کوردی ﷼", "עברית ייִדיש ₪", "ไทย ฿", "हिन्दी मराठी।",
    "বাংলা অসমীয়া।", "ਪੰਜਾਬੀ", "ગુજરાતી", "ଓଡ଼ିଆ", "தமிழ்", "తెలుగు", "ಕನ್ನಡ", "മലയാളം", "සිංහල",
    "Հայերեն", "ქართული ᲥᲐ", "ខ្មែរ", "ລາວ", "မြန်မာ", "አማርኛ", "བོད་སྐད", "ދިވެހި", "ܣܘܪܝܝܐ", "ߒߞߏ",
    "𞤆𞤵𞤤𞤢𞤪", "ⵜⴰⵎⴰⵣⵉⵖⵜ", "ᏣᎳᎩ", "ᐃᓄᒃᑎᑐᑦ", "ᱥᱟᱱᱛᱟᱲᱤ", "ꯃꯤꯇꯩ", "日本語 ｶﾀｶﾅ 髙﨑𠮷〜", "한국어 똠뷁",
    "简体 繁體 ㄅㄆ 嘅喺冇", "⌘⌥⇧⌫⏎ ✓✗★☆→⇒ ∑≠ ₹₩₫₺₽₿ ─│ ♪ ①",
  ])
  func isDrawnInBothWeights(text: String) {
    for weight in [400, 700] {
      let block = set(text, weight: weight)
      #expect(block.missing.isEmpty)
      #expect(block.lines[0].ink.height > 5)
    }
  }

  @Test(.enabled(if: Conformance.isAvailable))
  func noCatalogueHasAMissingGlyph() throws {
    let root = Conformance.path("data")
    let files = try FileManager.default.subpathsOfDirectory(atPath: root).filter {
      $0.hasSuffix("strings") || $0.hasSuffix(".stringsdict")
    }
    var words: Set<String> = []
    for file in files {
      let data = try Data(contentsOf: URL(filePath: "\(root)/\(file)"))
      let isUTF16 = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
      let text = try #require(String(data: data, encoding: isUTF16 ? .utf16 : .utf8), "\(file)")
      for word in text.utf8.split(separator: 0x20) where word.contains(where: { $0 > 0x7F }) {
        words.insert(String(decoding: word, as: UTF8.self))
      }
    }
    #expect(files.count > 42)
    #expect(words.count > 1000)
    for weight in [400, 600] {
      #expect(set(words.sorted().joined(separator: "\n"), weight: weight).missing == [])
    }
  }
}
