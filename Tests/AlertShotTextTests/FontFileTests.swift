import AlertShotModel
import AlertShotSupport
import AlertShotTestSupport
import AlertShotText
import Foundation
import Testing

struct FontFileTests {
  private static let variableFont = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf"

  private func bytes(of name: String) throws -> [UInt8] {
    try Array(Data(contentsOf: URL(filePath: builtInFont(name))))
  }

  private func expectError(_ path: String, saying words: String) {
    let error = #expect(throws: AlertShotError.self) { try FontFile(path: path, in: FileSource()) }
    #expect(error?.location?.file == path)
    #expect(error?.message.contains(words) == true)
  }

  /// A collection is its fonts end to end, with their table offsets counted from its own start.
  private func collection(of fonts: [[UInt8]]) -> [UInt8] {
    func word(_ value: Int) -> [UInt8] { withUnsafeBytes(of: UInt32(value).bigEndian, Array.init) }
    var header = Array("ttcf".utf8) + word(0x10000) + word(fonts.count)
    var body: [UInt8] = []
    for var font in fonts {
      let start = 12 + 4 * fonts.count + body.count
      for place in (0..<Int(font[5])).map({ 20 + 16 * $0 }) {
        let offset = font[place..<place + 4].reduce(0) { $0 << 8 | Int($1) }
        font.replaceSubrange(place..<place + 4, with: word(offset + start))
      }
      header += word(start)
      body += font
    }
    return header + body
  }

  @Test func badFilesAreNamed() throws {
    let folder = try TemporaryFolder()
    expectError(folder["absent.ttf"], saying: "no such file")
    expectError(folder.path, saying: "it is a folder")
    expectError(try folder.write("empty.ttf", ""), saying: "not a font")
    expectError(try folder.write("page.ttf", "<html></html>"), saying: "not a font")
    expectError(try folder.write("web.woff2", "wOF2...."), saying: "web font")
    expectError(try folder.write("lfs.ttf", "version https://git-lfs"), saying: "git lfs pull")
    for name in ["NotoSans-Regular.ttf", "Inter-Regular.otf"] {
      let half = try bytes(of: name).prefix(100_000)
      expectError(try folder.write(name, bytes: Array(half)), saying: "damaged")
    }
  }

  @Test func fileIsReadAgainOnlyWhenItChanges() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write("font.ttf", bytes: bytes(of: "NotoSans-Regular.ttf"))
    let first = try FontFile(path: path, in: FileSource())
    #expect(try FontFile(path: path, in: FileSource()) == first)
    try folder.write("font.ttf", bytes: bytes(of: "Inter-Bold.otf"))
    #expect(
      try set("m", files: [FontFile(path: path, in: FileSource())]).width
        != set("m", files: [first]).width)
  }

  @Test func usersFontComesFirstAndIsNotTracked() throws {
    let files = [try FontFile(path: builtInFont("NotoSans-Regular.ttf"), in: FileSource())]
    // Its digits are 572 units of 1,000.
    #expect(abs(set("00", size: 20, files: files).width - 2 * 0.572 * 20) < 1e-9)
    #expect(set("漢😝", files: files).glyphIDs == set("漢😝").glyphIDs)
  }

  @Test func nearestWeightWinsAmongFilesAndInACollection() throws {
    let names = ["NotoSans-Bold.ttf", "NotoSans-Regular.ttf"]
    let files = try names.map { try FontFile(path: builtInFont($0), in: FileSource()) }
    let folder = try TemporaryFolder()
    let both = try FontFile(
      path: folder.write("a.ttc", bytes: collection(of: names.map(bytes))), in: FileSource())
    for (weight, nearest) in [(100, 1), (500, 1), (600, 0), (900, 0)] {
      let expected = set("m", files: [files[nearest]]).glyphs[0].outline
      #expect(set("m", weight: weight, files: files).glyphs[0].outline == expected)
      #expect(set("m", weight: weight, files: [both]).glyphs[0].outline == expected)
    }
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: variableFont)))
  func variableWeightMovesAdvancesAndOutlinesTogether() throws {
    let files = [try FontFile(path: Self.variableFont, in: FileSource())]
    let lines = [100, 400, 650, 900].map { set("l", size: 100, weight: $0, files: files).lines[0] }
    for (light, heavy) in zip(lines, lines.dropFirst()) {
      #expect(light.width < heavy.width)
      #expect(light.ink.width < heavy.ink.width)
    }
    for line in lines {
      var right = 0.0
      _ = line.glyphs[0].outline?.mapped {
        right = max(right, $0.x * 100)
        return $0
      }
      #expect(abs(right - line.ink.maxX) < 0.2)
    }
  }

  @Test func damagedFontsLoadOrFailButNeverTrap() throws {
    let folder = try TemporaryFolder()
    var random = SeededRandom(seed: 3)
    let original = try bytes(of: "NotoSansHebrew-Regular.ttf")
    var drawn = 0
    for trial in 0..<100 {
      var damaged = original
      for _ in 0..<20 { damaged[random.int(0...damaged.count - 1)] = UInt8(random.int(0...255)) }
      guard
        let file = try? FontFile(
          path: folder.write("\(trial).ttf", bytes: damaged), in: FileSource())
      else {
        continue
      }
      let block = set("שָׁלוֹם עוֹלָם", files: [file], width: 40, maxLines: 2)
      #expect(block.width.isFinite)
      #expect(block.glyphs.allSatisfy { $0.outline != nil })
      drawn += 1
    }
    #expect(drawn > 20)
  }
}
