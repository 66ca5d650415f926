import AlertShotModel

/// What every part of one layout shares: the design, the screen and the language.
final class LayoutContext {
  let design: Design
  let screen: Screen
  let translator: Translator
  private let font: Font

  init(_ alert: Alert, on screen: Screen) throws {
    design = alert.style[alert.kind]
    font = alert.font
    translator = try Translator(alert, on: screen)
    self.screen = screen
  }

  var isRightToLeft: Bool { translator.isRightToLeft }

  /// One device pixel, in points.
  var pixel: Double { 1 / screen.device.scale }

  /// To the nearest device pixel; halves go up, whatever rounding noise they carry.
  func snapped(_ length: Double) -> Double {
    (length * screen.device.scale + 1e-6).rounded() / screen.device.scale
  }

  func snappedUp(_ length: Double) -> Double {
    (length * screen.device.scale - 1e-6).rounded(.up) / screen.device.scale
  }

  /// A vertical gap, which grows with the title's line pitch.
  func gap(_ length: Double) -> Double {
    let scaling: TextScaling = design.title.scaling == .fixed ? .fixed : .body
    return length * scaling.pitchFactor(at: screen.textSize)
  }

  /// The height of a button or a field whose text has `style`.
  func rowHeight(_ height: Double, text style: TextStyle) -> Double {
    snapped(height * (style.scaling ?? .body).rowFactor(at: screen.textSize))
  }

  var separatorWidth: Double { design.separator.width ?? pixel }

  func rgba(_ color: Color) -> RGBA { color[screen.appearance] }

  /// `rect` as the reading direction places it in a container of `width`.
  func mirrored(_ rect: Rect, in width: Double) -> Rect {
    isRightToLeft
      ? Rect(x: width - rect.maxX, y: rect.y, width: rect.width, height: rect.height) : rect
  }

  /// The left edge of something that leaves `slack` of its container's width free.
  func x(_ alignment: Text.Alignment, slack: Double) -> Double {
    alignment == .center ? slack / 2 : (alignment == .leading) == isRightToLeft ? slack : 0
  }

  func label(_ text: Text, style: TextStyle) throws -> Label {
    let style = style.merging(font: font).merging(
      font: text.font, color: text.color, alignment: text.alignment)
    guard (0.5...1000).contains(style.size), (0...5000).contains(style.lineHeight ?? 0) else {
      throw AlertShotError("a font's size must lie between 0.5 and 1000 points")
    }
    return Label(try translator.wording(of: text), style: style, context: self)
  }
}
