import AlertShotRaster
import AlertShotText

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Writes a page as SVG. Cairo's own writer numbers its parts by a counter that the whole process
/// shares, so its bytes would change from run to run.
struct SVGWriter {
  private let page: VectorPage
  private var lines: [String] = []
  private var clipCount = 0

  static func document(of page: VectorPage) throws -> String {
    var writer = SVGWriter(page: page)
    let (width, height) = (number(page.size.width), number(page.size.height))
    writer.lines = [
      #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#
        + #"width="\#(width)" height="\#(height)" viewBox="0 0 \#(width) \#(height)" role="img">"#,
      "<title>\(page.renderer.scene.words.markupEscaped)</title>",
    ]
    if let color = page.screenColor {
      writer.fill(Path(Rect(size: page.size)), color)
    } else {
      try writer.image(page.screen, in: Rect(size: page.size))
    }
    if page.cardOpacity > 0 { try writer.writeCard() }
    return (writer.lines + ["</svg>\n"]).joined(separator: "\n")
  }

  private mutating func writeCard() throws {
    let placed = #"<g transform="\#(Self.matrix(page.cardTransform))">"#
    lines.append(placed)
    try write(page.renderer.scene.shadows)
    lines.append("</g>")
    if let frost = page.frost {
      let attribute = clip(frost.outline)
      lines.append("<g\(attribute)>")
      try image(Composite(ground: frost.raster), in: frost.frame)
      lines.append("</g>")
    }
    lines.append(placed)
    try write(page.renderer.scene.marks)
    lines.append("</g>")
  }

  private mutating func write(_ marks: [Mark]) throws {
    for mark in marks {
      switch mark {
      case .fill(let path, let color): fill(path, color)
      case .stroke(let path, let color, let width):
        lines.append(
          #"<path d="\#(Self.data(path))" fill="none" \#(Self.paint("stroke", color)) "#
            + #"stroke-width="\#(Self.number(width))" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
      case .text(let line, let origin, let color): write(line, at: origin, color: color)
      case .picture(let picture, let frame):
        try image(
          Composite(ground: TextureKey(picture, frame: frame, scale: page.renderer.scale).raster()),
          in: frame)
      case .group(let inner, let offset, let path):
        let move = offset == .zero ? "" : #" transform="translate(\#(Self.pair(offset)))""#
        let attributes = move + (path.map { clip($0) } ?? "")
        lines.append("<g\(attributes)>")
        try write(inner)
        lines.append("</g>")
      }
    }
  }

  private mutating func write(_ line: TextLine, at origin: Point, color: RGBA) {
    var outline = Path()
    for glyph in line.glyphs {
      switch glyph.shape {
      case .outline(let path):
        outline.segments += path.mapped { origin + glyph.origin + $0 * glyph.size }.segments
      case .picture(let picture):
        image(png: picture.png, in: glyph.frame(of: picture, origin: origin))
      }
    }
    fill(outline, color)
  }

  private mutating func fill(_ path: Path, _ color: RGBA) {
    guard color.alpha > 0, !path.segments.isEmpty else { return }
    lines.append(#"<path d="\#(Self.data(path))" \#(Self.paint("fill", color))/>"#)
  }

  private mutating func image(_ source: Composite, in frame: Rect) throws {
    image(png: Array(try PNGEncoder(compression: .small).encode(source).joined()), in: frame)
  }

  private mutating func image(png: [UInt8], in frame: Rect) {
    lines.append(
      #"<image x="\#(Self.number(frame.x))" y="\#(Self.number(frame.y))" width="\#(Self.number(frame.width))" "#
        + #"height="\#(Self.number(frame.height))" preserveAspectRatio="none" "#
        + #"xlink:href="data:image/png;base64,\#(Data(png).base64EncodedString())"/>"#)
  }

  /// Declares a clip, and returns the attribute that uses it.
  private mutating func clip(_ path: Path) -> String {
    clipCount += 1
    lines.append(
      #"<clipPath id="clip\#(clipCount)"><path d="\#(Self.data(path))" clip-rule="evenodd"/></clipPath>"#
    )
    return #" clip-path="url(#clip\#(clipCount))""#
  }

  private static func number(_ value: Double) -> String { value.text(places: 3) }
  private static func pair(_ point: Point) -> String { "\(number(point.x)) \(number(point.y))" }

  private static func paint(_ attribute: String, _ color: RGBA) -> String {
    #"\#(attribute)="\#(color.hexText)""#
      + (color.alpha < 1 ? #" \#(attribute)-opacity="\#(number(color.alpha))""# : "")
  }

  private static func matrix(_ map: Transform) -> String {
    let entries = [map.x.x, map.y.x, map.x.y, map.y.y, map.x.z, map.y.z]
    return "matrix(\(entries.map { ($0 / map.w.z).text(places: 6) }.joined(separator: " ")))"
  }

  private static func data(_ path: Path) -> String {
    path.segments.map { segment in
      switch segment {
      case .move(let point): "M" + pair(point)
      case .line(let point): "L" + pair(point)
      case .curve(let a, let b, let end): "C\(pair(a)) \(pair(b)) \(pair(end))"
      case .close: "Z"
      }
    }.joined()
  }
}
