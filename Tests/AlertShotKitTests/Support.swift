import AlertShotKit

extension Screen {
  /// Few pixels, so that many frames are quick.
  static let small = Screen(device: Device(width: 320, height: 400, scale: 1))

  func showing(_ background: Background) -> Screen {
    var screen = self
    screen.background = background
    return screen
  }
}

extension Alert {
  static func sample(_ style: Style = .ios18, transition: Transition? = nil) -> Alert {
    Alert(
      title: "Delete?", message: "This cannot be undone.",
      buttons: [.cancel("Cancel"), .destructive("Delete")], style: style, transition: transition)
  }

  func pixels(on screen: Screen = .small) throws -> Bitmap { try render(on: screen).pixels }
}

extension RenderedImage {
  var pixels: Bitmap { Bitmap(width: width, height: height, hasAlpha: true, bytes: rgba()) }
}

extension Inspection {
  subscript(role: Role) -> [Element] { elements.filter { $0.role == role } }

  /// The frames in one role, from the card's top-left corner.
  func frames(_ role: Role) -> [Rect] { self[role].map { $0.frame.offset(by: card.origin * -1) } }

  var rules: [Diagnostic.Rule] { diagnostics.map(\.rule) }
}

extension Bitmap {
  /// The pixel under a point, at a scale of 1.
  subscript(point: Point) -> SIMD4<UInt8> { self[Int(point.x), Int(point.y)] }
}

extension Image {
  init(width: Int, height: Int, rgb: (_ x: Int, _ y: Int) -> [UInt8]) throws {
    let row = (0..<width * height).flatMap { rgb($0 % width, $0 / width) }
    let bitmap = Bitmap(width: width, height: height, hasAlpha: false, bytes: row)
    try self.init(
      bytes: PNGEncoder.shared(.fast).encode(bitmap, jobs: 1).flatMap { $0 }, name: "test")
  }
}
