import AlertShotModel
import AlertShotSupport
import AlertShotText
import Foundation

func set(
  _ text: String, size: Double = 17, weight: Int = 400, files: [FontFile] = [],
  language: String = "en", isRightToLeft: Bool = false, width: Double = .infinity,
  maxLines: Int = .max, truncation: TextRequest.Truncation = .tail, avoidsOrphans: Bool = false
) -> TextBlock {
  Typesetter.set(
    TextRequest(
      text: text, font: TextFont(size: size, weight: weight, files: files), language: language,
      isRightToLeft: isRightToLeft, width: width, maxLines: maxLines, truncation: truncation,
      avoidsOrphans: avoidsOrphans))
}

extension TextBlock {
  var texts: [String] { lines.map(\.text) }
  var glyphs: [PlacedGlyph] { lines.flatMap(\.glyphs) }
  var glyphIDs: [Int] { glyphs.map(\.id) }
}

extension PlacedGlyph {
  var picture: GlyphPicture? {
    if case .picture(let picture) = shape { picture } else { nil }
  }

  var outline: Path? {
    if case .outline(let path) = shape { path } else { nil }
  }
}

/// The path of a file in the project's `fonts` folder.
func builtInFont(_ name: String) -> String {
  URL(filePath: #filePath).appending(path: "../../../fonts/\(name)").standardized.path
}
