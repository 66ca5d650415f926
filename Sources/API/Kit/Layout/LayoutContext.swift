import AlertShotText
import AlertShotUnicode

/// What every part of one layout shares: the design, the screen and the language.
final class LayoutContext {
  /// Words ready to set, with the findings of their look-up.
  struct Wording {
    var string: String
    var key: String?
    var language: String
    var isRightToLeft: Bool
    var location: FileLocation?
    var diagnostics: [Diagnostic] = []
  }

  let design: Design
  let screen: Screen
  let isRightToLeft: Bool
  private let font: Font
  private let strings: StringCatalog?
  private let language: String
  private let pseudoLocale: PseudoLocale?

  init(_ alert: Alert, on screen: Screen) throws {
    design = alert.style[alert.kind]
    font = alert.font
    strings = alert.strings
    self.screen = screen
    pseudoLocale = PseudoLocale(locale: screen.locale)
    guard let locale = LocaleID(pseudoLocale == nil ? screen.locale : "en") else {
      throw AlertShotError(
        "'\(screen.locale)' is not a locale; use a tag such as en, pt-BR or zh-Hant")
    }
    language = locale.tag
    isRightToLeft = locale.isRightToLeft || pseudoLocale == .rightToLeft
  }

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

  func wording(of text: Text) throws -> Wording {
    do {
      return try lookUp(text)
    } catch {
      throw AlertShotError(error, at: text.location)
    }
  }

  private func lookUp(_ text: Text) throws -> Wording {
    var wording = Wording(
      string: text.literal, key: text.key, language: language, isRightToLeft: isRightToLeft,
      location: text.location)
    if let key = text.key {
      guard let strings else {
        throw AlertShotError("the key '\(key)' needs a catalogue; name one with 'strings'")
      }
      let found = try strings.text(
        for: TextQuery(key: key, arguments: text.arguments),
        locale: pseudoLocale == nil ? language : strings.sourceLocale,
        device: screen.device.isPad ? "ipad" : "iphone")
      wording.string = found.text
      wording.language = found.language
      wording.diagnostics = found.diagnostics
      // A text that fell back to the source language keeps that language's direction.
      if pseudoLocale == nil, found.isFallback {
        wording.isRightToLeft = LocaleID(wording.language)?.isRightToLeft ?? false
      }
    }
    try Limits.checkText(wording.string)
    wording.string = pseudoLocale?.transform(wording.string) ?? wording.string
    return wording
  }

  func label(_ text: Text, style: TextStyle) throws -> Label {
    let style = style.merging(font: font).merging(
      font: text.font, color: text.color, alignment: text.alignment)
    guard (0.5...1000).contains(style.size), (0...5000).contains(style.lineHeight ?? 0) else {
      throw AlertShotError("a font's size must lie between 0.5 and 1000 points")
    }
    return Label(try wording(of: text), style: style, context: self)
  }
}

extension Limits {
  package static func checkText(_ text: String) throws {
    // A character may carry any number of marks, so the bytes are bounded too.
    let bytes = text.utf8.count
    guard bytes <= textCharacters || (bytes <= textCharacters * 40 && text.count <= textCharacters)
    else {
      throw AlertShotError("this text is past the limit of 20,000 characters; shorten it")
    }
  }

  package static func checkButtons(count: Int) throws {
    guard count <= buttons else {
      throw AlertShotError("\(count) buttons are past the limit of 64 buttons; use fewer")
    }
  }
}
