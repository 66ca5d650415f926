import AlertShotTestSupport
import AlertShotText
import Dispatch
import Testing

struct TypesetterPropertyTests {
  private static let pieces = [
    " ", " ", " ", "  ", "\n", "\r\n", "\t", "AVAT", "To", "word", "e\u{301}", "well-known",
    "1,234.5",
    "(", ")", "!", "\u{AD}", "\u{A0}", "\u{200B}", "\u{200D}", "\u{202E}", "\u{2067}", "\u{2069}",
    "\u{301}", "שָׁלוֹם", "مرحبا", "لا", "क्षत्रिय", "ต้องการ", "削除", "。", "「データ」", "사진을", "ស្ត្រី", "👨‍👩‍👧",
    "🇯🇵", "1️⃣", "\u{E000}", "\0",
  ]

  private static func request(_ random: inout SeededRandom) -> TextRequest {
    TextRequest(
      text: (0..<random.int(0...25)).map { _ in random.pick(pieces) }.joined(),
      font: TextFont(size: random.double(8...53), weight: random.int(1...9) * 100),
      language: random.pick(["en", "ja", "ar", "ko"]), isRightToLeft: random.pick([true, false]),
      width: random.double(0...350), truncation: random.pick([.tail, .middle]),
      avoidsOrphans: random.pick([true, false]))
  }

  @Test func linesFitAndRejoinToTheInput() {
    let khmerStacker: Unicode.Scalar = "\u{17D2}"
    var random = SeededRandom(seed: 1)
    for _ in 0..<1500 {
      let request = Self.request(&random)
      let block = Typesetter.set(request)
      var rest = Array(request.text)[...]
      for line in block.lines where !line.text.isEmpty {
        while !rest.starts(with: line.text), rest.first?.isWhitespace == true { rest.removeFirst() }
        #expect(rest.starts(with: line.text), "\(request.text.debugDescription)")
        rest = rest.dropFirst(line.text.count)
        // One grapheme may be too wide, and so may letters that share a glyph or a syllable.
        let letters = line.text.count {
          set(String($0)).width > 0 && $0.unicodeScalars.last != khmerStacker
        }
        #expect(line.width <= request.width + 1e-5 || letters <= 2, "\(line.text.debugDescription)")
      }
      #expect(rest.allSatisfy { $0.isWhitespace })
      #expect(!block.isTruncated)
    }
  }

  @Test func cutTextFitsAndSaysSo() {
    var random = SeededRandom(seed: 2)
    for _ in 0..<1000 {
      var request = Self.request(&random)
      request.avoidsOrphans = false
      let whole = Typesetter.set(request).texts
      request.maxLines = random.int(1...4)
      let block = Typesetter.set(request)
      #expect(block.isTruncated == whole.dropFirst(request.maxLines).contains { !$0.isEmpty })
      guard block.isTruncated, let last = block.lines.last else { continue }
      #expect(block.texts.dropLast() == whole.prefix(request.maxLines - 1))
      #expect(last.text.unicodeScalars.count { $0 == "…" } == 1)
      #expect(last.width <= max(request.width, Self.ellipsisWidth(request)) + 1e-5)
    }
  }

  @Test func threadsAgree() {
    var random = SeededRandom(seed: 4)
    let requests = (0..<200).map { _ in Self.request(&random) }
    DispatchQueue.concurrentPerform(iterations: requests.count * 2) { index in
      // A limit that is never reached gets past the cache.
      var request = requests[index / 2]
      request.maxLines -= index + 1
      let block = Typesetter.set(request)
      let other = Typesetter.set(requests[index / 2])
      #expect(block.glyphs.map(\.origin) == other.glyphs.map(\.origin))
      #expect(block.glyphs.map(\.outline) == other.glyphs.map(\.outline))
    }
  }

  private static func ellipsisWidth(_ request: TextRequest) -> Double {
    Typesetter.set(TextRequest(text: "…", font: request.font)).width
  }
}
