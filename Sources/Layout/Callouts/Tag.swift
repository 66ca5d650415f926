/// A callout's number in its disc, or its label in its box. Neither grows with Dynamic Type, since
/// they belong to the page and not to the app.
struct Tag {
  /// All in points, and ours.
  private static let wrapWidths = [220.0, 140, 90, 50]
  private static let padding = Size(width: 11, height: 6)
  private static let discDiameter = 26.0

  let size: Size
  private let label: Label
  private let fill: RGBA
  private let cornerRadius: Double

  /// The forms that it can take, widest first. A ring has none.
  static func forms(of kind: Callout.Kind, fill: RGBA, context: LayoutContext) throws -> [Tag] {
    let ink: Color = RGBA.white.contrast(with: fill.over(.white)) >= 3 ? .white : .black
    let style = TextStyle(15, .semibold, lineHeight: 19, color: ink, scaling: .fixed)
    switch kind {
    case .ring: return []
    case .number(let number):
      let digits = Wording(spans: [Text.Span(String(number))], language: "en", isRightToLeft: false)
      let label = Label(digits, style: style, context: context)
      let size = Size(width: max(discDiameter, label.width + 10), height: discDiameter)
      return [Tag(size: size, label: label, fill: fill, cornerRadius: discDiameter)]
    case .label(let text):
      let label = try context.label(text, style: style)
      var forms: [Tag] = []
      for width in wrapWidths {
        let lines = label.wrapped(width: width)
        let size = Size(
          width: max(30, lines.width + 2 * padding.width), height: lines.height + 2 * padding.height
        )
        let tag = Tag(size: size, label: lines, fill: fill, cornerRadius: 10)
        let breaksWord = tag.block.elements.contains { $0.facts?.brokenWord != nil }
        if forms.isEmpty || (size != forms.last?.size && !breaksWord) { forms.append(tag) }
      }
      return forms
    }
  }

  var block: Block {
    var block = label.block(.callout, width: size.width, height: size.height)
    block.underlay(RoundedRect(Rect(size: size), radius: cornerRadius), fill)
    block.setBacking(.white)
    return block
  }
}
