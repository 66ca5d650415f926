import AlertShotRaster
import Synchronization

/// The presenting screen's pixels at the output's size, shared by every variant and frame that
/// shows it.
final class Backdrop: Sendable {
  private enum Source: Hashable {
    case color(RGBA)
    case image(Image, dimming: RGBA?)
    case app(SampleApp)
  }

  private struct Key: Hashable {
    let source: Source
    let size: PixelRect
  }

  /// What a tinted control turns to behind an alert. Published.
  private static let dimmedTint = RGBA(white: 172.0 / 255)
  private static let lastID = Atomic(0)
  private static let backdrops = Cache<Key, Backdrop>(budget: 24 << 20) {
    $0.raster.bytes.count + (1 << 16)
  }

  let id = lastID.add(1, ordering: .relaxed).newValue
  let raster: Raster
  private let thumbnails = Cache<Int, Raster>(budget: 4)

  private init(_ raster: Raster) {
    self.raster = raster
  }

  static func of(
    _ background: Background, on screen: Screen, isRightToLeft: Bool, isTintDimmed: Bool,
    size: PixelRect
  ) throws -> Backdrop {
    let source: Source
    switch background {
    case .color(let color): source = .color(color[screen.appearance])
    case .image(let image):
      source = .image(image, dimming: isTintDimmed ? screen.tint?[screen.appearance] : nil)
    case .app:
      let tint = isTintDimmed ? dimmedTint : (screen.tint ?? .systemBlue)[screen.appearance]
      source = .app(SampleApp(screen: screen, tint: tint, isRightToLeft: isRightToLeft))
    }
    return try backdrops.value(for: Key(source: source, size: size)) {
      Backdrop(try raster(of: source, size: size))
    }
  }

  static func empty(_ size: PixelRect) -> Backdrop {
    Backdrop(Raster(.clear, width: size.width, height: size.height))
  }

  /// The screen with each square of `cell` pixels averaged into one.
  func thumbnail(cell: Int) -> Raster {
    thumbnails.value(for: cell) { raster.reduced(by: cell) }
  }

  private static func raster(of source: Source, size: PixelRect) throws -> Raster {
    switch source {
    case .color(let color):
      return Raster(color, width: size.width, height: size.height)
    case .image(let image, let tint):
      let raster = try image.raster().filling(width: size.width, height: size.height)
      return tint.map { raster.replacing(tint: $0, with: dimmedTint) } ?? raster
    case .app(let app):
      let scale = max(size.rect.width / app.bounds.width, size.rect.height / app.bounds.height)
      let painter = try Painter(app.marks, scale: scale)
      // Drawn in bands, so that no second whole image is ever in memory.
      return Raster(width: size.width, height: size.height, channels: 3) { output in
        for top in stride(from: 0, to: size.height, by: 320) {
          let band = PixelRect(x: 0, y: top, width: size.width, height: min(320, size.height - top))
          let pixels = painter.raster(of: band, transform: Transform(scale: scale)).converted(
            channels: 3, matte: app.paper)
          (output + top * size.width * 3).update(from: pixels.bytes, count: pixels.bytes.count)
        }
      }
    }
  }
}
