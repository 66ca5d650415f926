import AlertShotMovies
import AlertShotTestSupport
import Foundation
import Testing

/// What the command can do, a program can.
struct LibraryReachTests {
  private let frames: Frames
  private let folder: TemporaryFolder

  init() throws {
    frames = try Alert.sample(.plain).frames(fps: 20, on: .small)
    folder = try TemporaryFolder()
  }

  @Test(arguments: ["gif", "apng", "webp", "mp4"]) func writesAMovie(format: String) throws {
    let path = folder["a.\(format)"]
    try frames.writeMovie(to: URL(filePath: path), plays: 1)
    let count =
      format == "webp"
      ? ["identify", "-format", "%n,", path]
      : [
        "ffprobe", "-count_frames", "-show_entries", "stream=nb_read_frames", "-of", "csv=p=0",
        path,
      ]
    #expect(Int(try Subprocess(count).output.prefix(while: \.isNumber)) == frames.count)
  }

  @Test func aContactSheetShowsEachVariant() throws {
    let matrix = Matrix(appearances: [.light, .dark])
    let screen = Screen.small.showing(.color(Color(light: .systemRed, dark: Color(hex: 0x0000FF))))
    let variants = try Variants(
      of: Alert(title: "Hi", overlay: .clear), named: "a", on: screen, matrix: matrix)
    try Picture.contactSheet(of: variants, columns: 1, scale: 1).write(
      to: URL(filePath: folder["a.png"]))
    let sheet = try ImageDecoder.read(folder["a.png"])
    let light = sheet.bounds(of: [255, 59, 48])
    let dark = sheet.bounds(of: [0, 0, 255])
    #expect(light.size == Size(width: 320, height: 400))
    #expect(dark.size == light.size)
    #expect(dark.y > light.maxY)
    #expect(throws: AlertShotError.self) { try Picture.contactSheet(of: [Variant]()) }
  }

  @Test func overviewsShowSeveralFrames() throws {
    #expect((4 * 320..<5 * 320).contains(try frames.filmstrip(steps: 4).width))
    // Early frames of a zoom are larger than the resting card, so they show beside it.
    let beside = (200 * 320 + 10) * 4
    let still = frames[frames.count - 1].rgba()[beside]
    #expect(frames.onionSkin(steps: 1).rgba()[beside] == still)
    #expect(frames.onionSkin(steps: 4).rgba()[beside] > still)
  }

  @Test func comparesTwoImages() throws {
    let grey = try Image(width: 9, height: 7) { _, _ in [9, 9, 9] }
    let dotted = try Image(width: 9, height: 7) { x, y in [9, 9, x == 4 && y > 4 ? 14 : 9] }
    let comparison = try ImageComparison(expected: grey, actual: dotted)
    #expect(!comparison.passes)
    #expect(comparison.differentPixels == 2)
    #expect(comparison.maxDelta == 5)
    #expect(comparison.bounds == PixelRect(x: 4, y: 5, width: 1, height: 2))
    #expect(comparison.difference.rgba().suffix(20).prefix(4) == [255, 0, 0, 255])
    #expect(
      try ImageComparison(expected: grey, actual: dotted, tolerance: Tolerance(channel: 5)).passes)
    #expect(try ImageComparison(expected: Image(data: frames[2].data()), actual: frames[2]).passes)
  }

  @Test func findsTheDeviceOfAScreenshot() throws {
    let screen = try Screen(screenshot: Image(width: 1334, height: 750) { _, _ in [0, 0, 0] })
    #expect(screen?.device == .iPhoneSE)
    #expect(screen?.orientation == .landscape)
    #expect(try Screen(screenshot: Image(width: 9, height: 9) { _, _ in [0, 0, 0] }) == nil)
  }

  @Test func readsAndComparesValues() {
    var alert = Alert.sample()
    #expect(alert.title?.words == "Delete?")
    #expect(Text(key: "k", args: [2]).words == nil)
    #expect(Text(key: "k", args: [2]).arguments == ["2"])
    alert.title?.location = FileLocation(file: "a.yaml", line: 3)
    #expect(alert == .sample())
    #expect(alert != .sample(.plain))
    let scripts = (0..<2).map { _ in Transition(duration: 1) { _ in Pose() } }
    #expect(Set((scripts + scripts).map { Alert.sample(transition: $0) }).count == 2)
  }

  @Test func tellsKindsOfErrorApart() throws {
    func kind(_ work: () throws -> Any) -> AlertShotError.Kind? {
      #expect(throws: AlertShotError.self) { try work() }?.kind
    }
    try folder.write("frames.json", "mine")
    #expect(kind { try Alert().render(on: Screen(locale: "?")) } == .invalidInput)
    #expect(kind { try Alert().render(options: RenderOptions(scale: 99)) } == .pastLimit)
    #expect(
      kind { try Alert(title: String(repeating: "a", count: 20_001)).inspect() } == .pastLimit)
    #expect(kind { try Image(path: folder["gone.png"]) } == .missingFile)
    #expect(
      kind { try frames[0].write(to: URL(filePath: folder["frames.json/a.png"])) } == .fileAccess)
    #expect(kind { try frames.write(to: URL(filePath: folder.path)) } == .protectedFile)
  }
}
