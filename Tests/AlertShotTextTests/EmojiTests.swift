import AlertShotText
import Foundation
import Testing

struct EmojiTests {
  private static let unicodeList = "/usr/share/unicode/emoji/emoji-test.txt"
  private static let sequences = ["👨‍👩‍👧‍👦", "🇯🇵", "1️⃣", "👍🏽", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"]

  @Test(.enabled(if: FileManager.default.fileExists(atPath: unicodeList)))
  func everyFullyQualifiedSequenceIsOnePicture() throws {
    let fontVersion = 15.1
    var checked = 0
    for row in try String(contentsOfFile: Self.unicodeList, encoding: .utf8).split(separator: "\n")
    where row.contains("; fully-qualified") {
      let comment = row.unicodeScalars.drop { $0 != "#" }.split(separator: " ").map(String.init)
      guard try #require(Double(comment[2].dropFirst())) <= fontVersion else { continue }
      for isRightToLeft in [false, true] {
        let glyphs = set(comment[1], isRightToLeft: isRightToLeft).glyphs
        #expect(glyphs.count == 1, "\(row)")
        #expect(glyphs[0].picture != nil, "\(row)")
      }
      checked += 1
    }
    #expect(checked > 3600)
  }

  @Test(arguments: sequences)
  func neverSplit(emoji: String) {
    let text = String(repeating: emoji, count: 8)
    let whole = set(emoji).glyphIDs
    #expect(whole.count == 1)
    for width in stride(from: 5.0, to: 150, by: 7) {
      #expect(set(text, width: width).glyphIDs == Array(repeating: whole[0], count: 8))
      for truncation in [TextRequest.Truncation.tail, .middle] {
        let cut = set(text, width: width, maxLines: 1, truncation: truncation)
        #expect(cut.texts[0].allSatisfy { $0 == "…" || String($0) == emoji })
        #expect(cut.glyphIDs.filter { $0 != whole[0] } == set("…").glyphIDs)
      }
    }
  }

  @Test(arguments: ["1", "#", "*", "©", "™", "↔", "❤\u{FE0E}", "⌚\u{FE0E}", "1\u{FE0F}"])
  func staysText(text: String) {
    #expect(set(text).glyphs.map { $0.outline != nil } == [true])
  }

  @Test(arguments: ["©\u{FE0F}", "⌚", "#\u{20E3}", "☝🏽", "❤\u{200D}🔥", "🌡", "😝\u{FE0E}"])
  func becomesAPicture(text: String) {
    #expect(set(text).glyphs.map { $0.picture != nil } == [true])
  }

  @Test(arguments: [(12.0, 15.0), (17, 20.5), (24, 24), (40, 40)])
  func isCentredOnTheCapitals(size: Double, height: Double) throws {
    let line = set("😝", size: size).lines[0]
    let glyph = line.glyphs[0]
    let picture = try #require(glyph.picture)
    let frame = picture.frame.scaled(by: glyph.size).offset(by: glyph.origin)
    #expect(picture.png.starts(with: [0x89, 0x50, 0x4E, 0x47]))
    #expect(abs(frame.height - height) < 0.1)
    #expect(abs(frame.width - line.width) < 0.1)
    #expect(abs(frame.center.y - set("H", size: size).lines[0].ink.center.y) < 0.3)
  }
}
