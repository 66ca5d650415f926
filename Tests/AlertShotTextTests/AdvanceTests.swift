import AlertShotModel
import AlertShotTestSupport
import AlertShotText
import Testing

struct AdvanceTests {
  private static let pangram = "The quick brown fox jumps over the lazy dog"

  /// The widths are UIKit's, in San Francisco. Ours has the text design's kerning at every size.
  @Test(
    arguments: [
      (22, 400, 420.57), (22, 500, 432.02), (22, 600, 440.34), (22, 700, 451.79), (22, 800, 468.44),
      (26, 400, 492.88), (26, 600, 518.31), (28, 300, 519.2), (28, 400, 530.46), (28, 700, 574.53),
      (20, 300, 382.42),
    ] as [(Double, Int, Double)])
  func aLineIsAsWideAsInSanFrancisco(size: Double, weight: Int, width: Double) {
    #expect(set(Self.pangram, size: size, weight: weight).width.isNear(width, within: width / 200))
  }

  @Test(.enabled(if: Conformance.isAvailable), arguments: [13.0, 17], [400, 600])
  func eachCharacterHasItsAdvance(size: Double, weight: Int) throws {
    let figures = try JSONValue(path: Conformance.path("reference/uikit/sf-advances.json"))
    let units = figures.units["\(weight)"]
    try #require(units.names.count > 70)
    for character in units.names where character != " " {
      let advance = units[character].double * size / 2048 + figures.tracking["\(Int(size))"].double
      #expect(set(character, size: size, weight: weight).width.isNear(advance, within: 0.01))
    }
  }

  @Test(arguments: [("é", "e"), ("Å", "A"), ("ệ", "e"), ("a\u{A0}a", "a a")])
  func aVariantOfACharacterIsAsWideAsIt(variant: String, base: String) {
    #expect(set(variant).width.isNear(set(base).width, within: 0.01))
  }

  @Test func aUsersCopyOfInterKeepsItsOwnAdvances() throws {
    let own = try FontFile(path: builtInFont("Inter-Regular.otf"), in: FileSource())
    let ratio =
      set(Self.pangram, size: 40, files: [own]).width
      / set(Self.pangram, size: 10, files: [own]).width
    #expect(ratio.isNear(4, within: 1e-9))
  }

  @Test(arguments: [
    ("許可しない", "ja", 0.936), ("トラック", "en", 0.936), ("无线网络", "zh-Hans", 1.02),
    ("無線網路", "zh-TW", 1.02), ("카메라", "ko", 0.865), ("카메라", "zh", 0.865),
  ])
  func eastAsianTextHasAFixedPitch(text: String, language: String, ems: Double) {
    let width = set(text, size: 100, language: language).width
    #expect(width.isNear(100 * ems * Double(text.count), within: 0.1))
  }

  @Test(arguments: ["ja", "zh"])
  func aThinGapPartsHanFromLatinInsideALine(language: String) {
    func width(_ text: String) -> Double { set(text, size: 16, language: language).width }
    #expect(width("使用VPN中").isNear(width("使用") + width("VPN") + width("中") + 4, within: 1e-9))
    #expect(width("中。VPN").isNear(width("中。") + width("VPN"), within: 1e-9))
    let wrapped = set("使用中VPN", size: 16, language: language, width: width("使用中"))
    #expect(wrapped.texts == ["使用中", "VPN"])
  }

  @Test(arguments: [13.0, 17, 23, 53], ["n—n", "n…n"])
  func aWideMarkStaysClearOfItsNeighbours(size: Double, text: String) throws {
    let inks = try set(text, size: size).glyphs.map {
      try #require($0.outline).bounds.scaled(by: $0.size).offset(by: $0.origin)
    }
    #expect(inks[0].maxX < inks[1].x)
    #expect(inks[1].maxX < inks[2].x)
  }

  @Test(arguments: [("使用。", "zh", true), ("使用", "zh", false), ("使用。", "zh-TW", false)])
  func onlyAMarkAtTheLeftOfItsSquareOverhangs(text: String, language: String, does: Bool) {
    #expect((set(text, language: language).lines[0].overhang > 0) == does)
  }

  @Test func boldJapaneseIsHeavierThanBoldChinese() throws {
    func stroke(_ language: String) throws -> Double {
      try #require(set("一", weight: 600, language: language).glyphs[0].outline).bounds.height
    }
    #expect(try (stroke("ja") / stroke("zh")).isNear(1.17, within: 0.04))
  }

  @Test func aWrappedLineIsSetAsItWouldBeAlone() {
    var random = SeededRandom(seed: 17)
    let words = [
      "To", "AVA", "y,", "“Ты", "г.", "WLAN-Ort", "é", "f", "(1)", "x\u{301}\u{323}", "",
    ]
    for _ in 0..<200 {
      let text = (0..<12).map { _ in random.pick(words) }.joined(separator: " ")
      for line in set(text, width: Double(random.int(90...200))).lines {
        #expect(line.glyphs == set(line.text).glyphs, "\(line.text)")
      }
    }
  }
}
