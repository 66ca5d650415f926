import AlertShotText
import Testing

struct TruncationTests {
  @Test func tailKeepsAsManyLettersAsFit() {
    let block = set("Delete everything now", width: set("Delete ever…").width + 1, maxLines: 1)
    #expect(block.texts == ["Delete ever…"])
    #expect(block.isTruncated)
    #expect(block.glyphIDs == set("Delete ever…").glyphIDs)
  }

  @Test func onlyTheLastLineIsCut() {
    let block = set("000 000 000 000 000", width: set("000 000").width + 1, maxLines: 2)
    #expect(block.texts == ["000 000", "000 0…"])
  }

  @Test func middleKeepsBothEnds() {
    let text = "一二三四五六七八九十"
    let width = 6 * 17 * 1.02 + set("…").width
    #expect(set(text, width: width, maxLines: 1, truncation: .middle).texts == ["一二三…八九十"])
  }

  @Test func hiddenParagraphsCount() {
    #expect(set("one\ntwo\nthree", maxLines: 2).texts == ["one", "two…"])
    #expect(set("one\ntwo\nthree", maxLines: 1, truncation: .middle).texts == ["one…three"])
  }

  @Test func hiddenBlanksDoNot() {
    let block = set("one \n\n  \n", maxLines: 1)
    #expect(block.texts == ["one"])
    #expect(!block.isTruncated)
  }

  @Test(arguments: [TextRequest.Truncation.tail, .middle])
  func ellipsisStandsAloneWhenNothingFits(truncation: TextRequest.Truncation) {
    #expect(set("abc", width: 0, maxLines: 1, truncation: truncation).texts == ["…"])
  }

  @Test func rightToLeftEllipsisIsAtTheLeft() {
    let block = set("למחוק את התמונה הזאת", isRightToLeft: true, width: 90, maxLines: 1)
    #expect(block.glyphIDs.first == set("…").glyphIDs.first)
  }
}
