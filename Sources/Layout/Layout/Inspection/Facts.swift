import AlertShotModel
import AlertShotText

/// What layout learned of one text, for the rules to judge. It is a class, since its element is
/// copied at each level of the card.
final class TextFacts: Sendable {
  let wording: Wording
  /// The size that its style asks for, in points.
  let naturalSize: Double
  /// Whether it ends in an ellipsis, or has one in the middle.
  let isCut: Bool
  /// The first word that is broken for want of room, as far as its break.
  let brokenWord: Substring?
  /// The characters that no font has.
  let missing: [Unicode.Scalar]
  /// Those of its spans; none where it is meant to be faint.
  let colors: [RGBA]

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
enum Overflow: Sendable {
  case card(needs: Double, has: Double)
  case stack(needs: Double, has: Double)
  case outsideCard
  /// One that is left out, for want of room or because its element is out of sight.
  case callout(ElementName, isHidden: Bool)
}
