import AlertShotKit
import Testing

/// Line breaks in a laid-out card, at many widths.
@Suite struct WrappingTests {
  private func wrappings(of text: String, locale: String) throws -> [[String]] {
    let all = try stride(from: 117.0, through: 270, by: 7).map { width in
      try Alert(title: text, card: Card(width: width)).inspect(on: Screen(locale: locale))[.title][
        0
      ].lines.map(\.text)
    }
    try #require(Set(all).count > 2)
    return all
  }

  @Test func noJapaneseLineStartsWithAClosingMark() throws {
    for lines in try wrappings(of: "削除しますか？「データ」は戻せません。", locale: "ja") {
      #expect(lines.compactMap(\.first).allSatisfy { !"。？」".contains($0) })
    }
  }

  @Test func koreanWrapsBetweenWords() throws {
    let text = "이 사진을 정말 삭제할까요 되돌릴 수 없습니다"
    #expect(try wrappings(of: text, locale: "ko").allSatisfy { $0.joined(separator: " ") == text })
  }

  @Test func thaiWrapsByDictionary() throws {
    let words = ["คุณ", "ต้องการ", "ลบ", "รูปภาพ", "นี้", "ออก", "จาก", "โทรศัพท์", "ของ", "คุณ", "ไหม"]
    // Either half of a compound is a word too.
    let starts = words.indices.map { words[..<$0].joined() }.flatMap {
      [$0, $0 + "ต้อง", $0 + "รูป"]
    }
    for lines in try wrappings(of: words.joined(), locale: "th") {
      #expect(lines.joined() == words.joined())
      #expect(lines.indices.allSatisfy { starts.contains(lines[..<$0].joined()) })
    }
  }

  @Test(arguments: ["👨‍👩‍👧‍👦", "🇯🇵", "1️⃣", "👍🏽"] as [Character])
  func anEmojiIsNeverSplit(emoji: Character) throws {
    let text = String(repeating: emoji, count: 40)
    #expect(try wrappings(of: text, locale: "en").joined().joined().allSatisfy { $0 == emoji })
    let cut = try Alert(buttons: [Button(text)]).inspect()[.button][0].lines[0].text
    #expect(Set(cut) == [emoji, "…"])
  }
}
