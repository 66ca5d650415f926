import AlertShotModel

/// What every part of one layout shares: the design, the screen and the language; and the surface
/// that the part lies on.
final class LayoutContext {
  /// WCAG's ratio for large text and for controls.
  private static let leastContrast = 3.0

  let design: Design
  let screen: Screen
  let translator: Translator
  /// The screen's, less the keyboard.
  let safeArea: Insets
  /// The control that the card comes from, if it is a popover.
  let anchor: Rect?
  /// The field that has the caret.
  let focus: Int?
  let options: SceneOptions
  /// Finds the words by which elements are named, where any are.
  let namer: Translator?
  private let font: Font
  /// The surface as one colour.
  private let backing: RGBA
  /// The one in which colours are resolved: the screen's, unless the surface is of the other.
  private let appearance: Appearance

  init(_ alert: Alert, on screen: Screen, options: SceneOptions) throws {
    let usual = alert.style[alert.kind]
    if alert.kind == .sheet, alert.anchor != nil,
      (alert.transition ?? usual.transition).dock == nil,
      let popover = usual.asPopover(on: screen.device)
    {
      design = popover
      anchor = alert.anchor
    } else {
      design = usual
      anchor = nil
    }
    focus = alert.keyboard == nil ? nil : options.focus
    var safeArea = screen.safeArea
    if alert.keyboard != nil {
      safeArea.bottom = KeyboardMetrics(screen, usual.system).frame.height
    }
    self.safeArea = safeArea
    self.options = options
    namer =
      options.namesElements || !alert.callouts.isEmpty
      ? try Translator(inSourceLanguageOf: alert, on: screen) : nil
    font = alert.font
    translator = try Translator(alert, on: screen)
    backing = Color.systemBackground[screen.appearance]
    appearance = screen.appearance
    self.screen = screen
  }

  private init(_ outer: LayoutContext, backing: RGBA, appearance: Appearance) {
    design = outer.design
    screen = outer.screen
    translator = outer.translator
    safeArea = outer.safeArea
    anchor = outer.anchor
    focus = outer.focus
    options = outer.options
    namer = outer.namer
    font = outer.font
    self.backing = backing
    self.appearance = appearance
  }

  /// The context for what lies on `fill`. Colours turn to the other appearance where a label could
  /// not be read. A style's fill that differs by appearance comes with colours to suit it.
  func on(_ fill: Color, over behind: RGBA? = nil) -> LayoutContext {
    guard fill != .clear || behind != nil else { return self }
    let backing = rgba(fill).over(behind ?? backing)
    let turns = fill.light == fill.dark && rgba(.label).contrast(with: backing) < Self.leastContrast
    let other: Appearance = appearance == .dark ? .light : .dark
    return LayoutContext(self, backing: backing, appearance: turns ? other : appearance)
  }

  /// The context for what lies beside the card.
  var onScreen: LayoutContext {
    LayoutContext(
      self, backing: Color.systemBackground[screen.appearance], appearance: screen.appearance)
  }

  /// A colour that the alert itself gives, settled. It follows a surface of the other appearance
  /// only to stand out more, and a pair of the author's own only where it could not be seen.
  func own(_ color: Color?) -> Color? {
    guard let color else { return nil }
    let usual = color[screen.appearance]
    guard appearance != screen.appearance else { return color.settled(in: appearance) }
    let contrasts = [usual, color[appearance]].map { $0.over(backing).contrast(with: backing) }
    let follows =
      contrasts[1] > contrasts[0] && (contrasts[0] < Self.leastContrast || color.isNamed)
    return color.settled(in: follows ? appearance : screen.appearance)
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

  func snappedDown(_ length: Double) -> Double { -snappedUp(-length) }

  /// A vertical gap, which grows with the title's line pitch.
  func gap(_ length: Double) -> Double { gap(ramp: Ramp(length)) }

  func gap(ramp: Ramp) -> Double {
    let scaling: TextScaling = design.title.scaling == .fixed ? .fixed : .body
    return ramp.length(at: screen.textSize, growth: scaling.pitchFactor)
  }

  /// The height of a button or a field whose text has `style`.
  func rowHeight(_ height: Ramp, text style: TextStyle) -> Double {
    snapped(height.length(at: screen.textSize, growth: (style.scaling ?? .body).rowFactor))
  }

  /// The shape of a button or a field.
  func control(_ rect: Rect, radius: Double, curve: CornerCurve) -> RoundedRect {
    var shape = RoundedRect(rect, radius: radius, curve: curve)
    shape.isStretched = design.system == .glass
    return shape
  }

  var separatorWidth: Double { design.separator.width ?? pixel }

  func rgba(_ color: Color) -> RGBA { color[appearance] }

  /// The picture for the surface's appearance.
  func image(_ image: Image) -> Image { image[appearance] }

  func weight(of font: Font) -> Font.Weight {
    let weight = font.weight ?? .regular
    return screen.isBoldText && font.files.isEmpty ? weight.bolder : weight
  }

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
    let base = style
    var style = style.merging(font: font).merging(
      font: text.font, color: own(text.color), alignment: text.alignment)
    // A style that is set as UIKit sets it, at its font's own pitch, has that of any other size too.
    if style.size != base.size, design.header.measure == .baselines,
      base.lineHeight == Label.ownPitch(size: base.size)
    {
      style.lineHeight = Label.ownPitch(size: style.size)
    }
    guard (0.5...1000).contains(style.size), (0...5000).contains(style.lineHeight ?? 0) else {
      throw AlertShotError("a font's size must lie between 0.5 and 1000 points")
    }
    var wording = try translator.wording(of: text)
    wording.sourceWords = try? namer?.wording(of: text).string
    return Label(wording, style: style, context: self)
  }
}
