import Synchronization

/// A screen's pixels at the output's size, shared by every variant and frame that shows it.
final class ScreenRaster: Sendable {
  private enum Key: Hashable {
    case color(RGBA, PixelRect)
    case picture(Mark.Picture, PixelRect)
  }

  private static let lastID = Atomic(0)
  private static let screens = Cache<Key, ScreenRaster>(budget: 24 << 20) {
    $0.raster.bytes.count + (1 << 16)
  }

  /// Stands for the pixels in a key, without keeping them.
  let id = lastID.add(1, ordering: .relaxed).newValue
  let raster: Raster
  private let thumbnails = Cache<Int, Raster>(budget: 4)

  private init(_ raster: Raster) {
    self.raster = raster
  }

  static func of(_ color: RGBA, canvas: PixelRect) -> ScreenRaster {
    screens.value(for: .color(color, canvas)) {
      ScreenRaster(Raster(color, width: canvas.width, height: canvas.height))
    }
  }

  static func of(_ picture: Mark.Picture, size: Size, canvas: PixelRect) throws -> ScreenRaster {
    try screens.value(for: .picture(picture, canvas)) {
      ScreenRaster(try Textures.raster(of: picture, size: size, pixels: canvas))
    }
  }

  /// The screen with each square of `cell` pixels averaged into one.
  func reduced(by cell: Int) -> Raster {
    cell == 1 ? raster : thumbnails.value(for: cell) { raster.reduced(by: cell) }
  }
}
