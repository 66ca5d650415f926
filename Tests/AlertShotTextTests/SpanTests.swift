import AlertShotTestSupport
import AlertShotText
import Testing

struct SpanTests {
  private let regular = TextFont(size: 17)
  private let bold = TextFont(size: 17, weight: 700)

  private func block(_ parts: [(String, TextFont)], width: Double = .infinity, maxLines: Int = .max)
    -> TextBlock
  {
    var request = TextRequest(
      text: parts.map(\.0).joined(), font: regular, width: width, maxLines: maxLines)
    request.spans = parts.map { TextRequest.Span(length: $0.utf8.count, font: $1) }
    return Typesetter.set(request)
  }

  @Test func eachSpanHasItsOwnFont() {
    let mixed = block([("Süd ", regular), ("", regular), ("Ost", bold)])
    #expect(mixed.glyphIDs == set("Süd O").glyphIDs.dropLast() + set("Ost", weight: 700).glyphIDs)
    #expect(mixed.glyphs.map(\.span) == [0, 0, 0, 0, 2, 2, 2])
  }

  @Test func lettersJoinAcrossSpans() {
    #expect(block([("سل", regular), ("م", regular)]).glyphIDs == set("سلم").glyphIDs)
  }

  @Test func spansSurviveBreaksAndCuts() {
    let parts = [("one\ntwo ", regular), ("three four five six", bold)]
    let whole = block(parts, width: 90)
    #expect(whole.texts.prefix(2) == ["one", "two three"])
    #expect(whole.lines[1].glyphs.map(\.span) == [0, 0, 0, 0, 1, 1, 1, 1, 1])
    let cut = block(parts, width: 90, maxLines: 2)
    #expect(cut.glyphs.last?.id == set("…", weight: 700).glyphIDs.first)
  }
}
