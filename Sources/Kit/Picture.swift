/// Pixels that are not one moment of one alert: a contact sheet, a filmstrip, an onion skin, or the
/// difference between two images.
public struct Picture: Sendable {
  private let rows: any RowSource

  init(_ rows: some RowSource) {
    self.rows = rows
  }

  /// The width in pixels.
  public var width: Int { rows.width }
  /// The height in pixels.
  public var height: Int { rows.height }

  /// The pixels: 8-bit sRGB with straight alpha, as R, G, B, A, in rows from the top.
  public func rgba() -> [UInt8] { Bitmap(rows).withAlpha.bytes }

  /// The contents of a PNG file.
  public func data(compression: Compression = .fast) throws -> Data {
    try pieces(compression, jobs: Parallel.coreCount).reduce(into: Data()) { $0 += $1 }
  }

  /// Writes a PNG file, whole or not at all.
  public func write(to url: URL, compression: Compression = .fast) throws {
    guard FilePath.suffix(url.path) == "png" else {
      throw AlertShotError("this picture can only be a PNG; end the path in .png", file: url.path)
    }
    try Outputs().write(
      pieces(compression, jobs: Parallel.coreCount), to: OutputFile(named: url.path))
  }

  package func pieces(_ compression: Compression, jobs: Int) throws -> [[UInt8]] {
    try PNGEncoder.shared(compression).encode(rows, jobs: jobs)
  }
}
