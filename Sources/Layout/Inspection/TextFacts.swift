/// What layout learned of one text, for the rules to judge. It is a class, since its element is
/// copied at each level of the card.
package final class TextFacts: Sendable {
  package let wording: Wording
  /// The size that its style asks for, in points.
  package let naturalSize: Double
  /// Whether it ends in an ellipsis, or has one in the middle.
  package let isCut: Bool
  /// The first word that is broken for want of room, as far as its break.
  package let brokenWord: Substring?
  /// The characters that no font has.
  package let missing: [Unicode.Scalar]
  /// Those of its spans; none where it is meant to be faint.
  package let colors: [RGBA]

  init(_ wording: Wording, setAs text: TextBlock, naturalSize: Double, colors: [RGBA]) {
    self.wording = wording
    self.naturalSize = naturalSize
    self.colors = colors
    isCut = text.isTruncated
    brokenWord = text.brokenWord
    missing = text.missing
  }
}

/// Something that did not get the room it needs. Heights are in points.
package enum Overflow: Sendable {
  case card(needs: Double, has: Double)
  case stack(needs: Double, has: Double)
  case outsideCard
  /// One that is left out, for want of room or because its element is out of sight.
  case callout(ElementName, isHidden: Bool)
}
