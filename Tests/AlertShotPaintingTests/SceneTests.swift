import AlertShotKit
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotLayout

/// Scenes that no style makes yet, through every output.
struct SceneTests {
  /// A square with a notch cut into its top, so that its upper rows have two parts.
  private struct Notched: Outline {
    var rect: Rect
    var core: Rect { .zero }

    var path: Path {
      let c = rect.corners
      return Path(Path(through: [c[0], rect.center, c[1], c[2], c[3]]).segments + [.close])
    }

    func inset(by distance: Double) -> Notched { Notched(rect: rect.inset(by: distance)) }
    func moved(to origin: Point) -> Notched {
      Notched(rect: Rect(size: rect.size).offset(by: origin))
    }
  }

  private let screen = Screen(device: Device(width: 200, height: 200, scale: 1))

  /// As a PNG, and as other programs draw the PDF and the SVG.
  private func pictures(of scene: Scene) throws -> [Bitmap] {
    let folder = try TemporaryFolder()
    let image = try RenderedImage(scene, options: RenderOptions())
    for name in ["a.png", "a.pdf", "a.svg"] { try image.write(to: URL(filePath: folder[name])) }
    let script = "pdftoppm -r 72 -png -singlefile a.pdf pdf && rsvg-convert a.svg -o svg.png"
    try #require(Subprocess(["sh", "-c", script], in: folder.path).status == 0)
    return try ["a.png", "pdf.png", "svg.png"].map { try ImageDecoder.read(folder[$0]) }
  }

  private func scene(card: Layer) throws -> Scene {
    var scene = try Scene(Alert(overlay: .clear), on: screen)
    scene.layers = scene.layers.map { $0.role == .card ? card : $0 }
    return scene
  }

  private func glass(_ tint: RGBA) -> BackdropFilter {
    BackdropFilter(blur: 4, color: Material().filter(in: .light, tint: tint), matte: .white)
  }

  /// By CSS's rule, at 45 degrees the bottom-left and top-right corners have the end colours.
  @Test(arguments: [(90.0, 0.255), (180.0, 0.21), (270.0, 0.745), (45.0, 0.433)])
  func aGradientRunsAsInCSS(angle: Double, share: Double) throws {
    let fill = Color(gradient: [Color(hex: 0xFF0000), Color(hex: 0x0000FF)], angle: angle)
    let card = Card(width: 100, height: 50, x: 50, y: 50, fill: fill, cornerRadius: 0)
    for picture in try pictures(of: Scene(Alert(style: .plain, card: card), on: screen)) {
      #expect(picture[75, 60].isNear([255 * (1 - share), 0, 255 * share], within: 5))
    }
  }

  @Test func aGradientFadesToClearWithoutDarkening() throws {
    let fill = Color(gradient: [Color(hex: 0xFF0000), .clear])
    let card = Card(width: 100, height: 100, fill: fill)
    let alert = Alert(style: .plain, card: card, overlay: .clear)
    for picture in try pictures(of: Scene(alert, on: screen)) {
      #expect(picture[100, 100].isNear([255, 128, 128], within: 5))
    }
  }

  @Test func aCardMayHaveAnyOutline() throws {
    var surface = CardSurface(
      Notched(rect: Rect(x: 50, y: 50, width: 100, height: 100)), fill: .clear, behind: .white)
    surface.glass = glass(RGBA(hex: 0xFF0000))
    surface.shadow = Shadow(sigma: 1, offset: Point(x: 20, y: 0), color: RGBA(hex: 0x0000FF))
    for picture in try pictures(of: scene(card: CardSurface.layer(of: [surface], marks: []))) {
      #expect(picture[55, 70].isNear([255, 0, 0]))
      #expect(picture[145, 70].isNear([255, 0, 0]))
      #expect(picture[105, 70].isNear(gray: 255), "the notch shows the screen")
      #expect(picture[160, 120].isNear([0, 0, 255], within: 3))
    }
  }

  @Test func aBackdropFilterKeepsItsPlaceAmongOtherMarks() throws {
    func bar(_ x: Double) -> Path { Path(Rect(x: x, y: 0, width: 60, height: 100)) }
    let marks: [Mark] = [
      .fill(bar(0), RGBA(hex: 0xFF0000)), .backdrop(bar(20), glass(RGBA(hex: 0x00FF00))),
      .fill(bar(40), RGBA(hex: 0x0000FF)),
    ]
    let clip = Path(Rect(x: 0, y: 0, width: 100, height: 50))
    let group = Mark.group(marks, offset: Point(x: 50, y: 50), clip: clip)
    for picture in try pictures(of: scene(card: Layer(.card, marks: [group], frame: screen.bounds)))
    {
      #expect(picture[60, 70].isNear([255, 0, 0]))
      #expect(picture[80, 70].isNear([0, 255, 0]))
      #expect(picture[100, 70].isNear([0, 0, 255]))
      #expect(picture[80, 120].isNear(gray: 255))
    }
  }

  @Test func eachSpanOfATextHasItsColour() throws {
    var title = Text("", font: Font(size: 60, weight: .bold))
    title.spans = [
      Text.Span("H", color: Color(hex: 0xFF0000)), Text.Span("H", color: Color(hex: 0x0000FF)),
    ]
    for picture in try pictures(of: Scene(Alert(title: title, style: .plain), on: screen)) {
      let red = picture.bounds(of: [255, 0, 0])
      let blue = picture.bounds(of: [0, 0, 255])
      #expect(red.height > 40)
      #expect(blue.height.isNear(red.height, within: 1))
      #expect(red.maxX < blue.x)
    }
  }
}
