import AlertShotText

/// One thing to paint, with every colour and position settled.
enum Mark: Sendable {
  case fill(Path, RGBA)
  case stroke(Path, RGBA, width: Double)
  /// `origin` is the left end of the baseline.
  case text(TextLine, origin: Point, RGBA)
  case picture(Picture, in: Rect)
  /// The clip is in the group's own coordinates, and follows the even-odd rule.
  case group([Mark], offset: Point = .zero, clip: Path? = nil)

  /// Pixels that are stretched over a rectangle.
  enum Picture: Hashable, Sendable {
    /// Cropped about its centre to the rectangle's shape.
    case image(Image, opacity: Double = 1)
    /// A blurred shape, in coordinates from the rectangle's corner.
    case shadow(RoundedRect, sigma: Double, RGBA)
  }

  static func fill(_ shape: RoundedRect, _ color: RGBA) -> Mark { .fill(shape.path, color) }
}

extension Mark {
  /// One line in the built-in font. `origin` is given its width, and says where its baseline starts.
  static func text(
    _ string: String, size: Double, weight: Int = 400, color: RGBA, maxWidth: Double = .infinity,
    origin: (Double) -> Point
  ) -> Mark {
    let request = TextRequest(
      text: string, font: TextFont(size: size, weight: weight), width: maxWidth, maxLines: 1,
      truncation: .middle)
    return .group(Typesetter.set(request).lines.map { .text($0, origin: origin($0.width), color) })
  }
}
