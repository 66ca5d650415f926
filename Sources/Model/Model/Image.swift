import AlertShotCodecs
import Synchronization

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A PNG or JPEG file, for a banner, a background or an item of content. Layout reads only its
/// header; the pixels are decoded when they are first drawn.
public struct Image: Sendable {
  /// The width in pixels, once upright.
  public let width: Int
  /// The height in pixels, once upright.
  public let height: Int
  /// Equal for two images only if their pixels are.
  package let id: Int
  /// The file, undecoded.
  package let bytes: [UInt8]
  /// For messages.
  package let name: String

  private static let lastID = Atomic(0)
  private static let files = Cache<Files.Stamp, Image>(budget: 16 << 20) { $0.bytes.count }

  /// Reads a file. Throws if it is missing or is not an image.
  public init(path: String) throws {
    func read() throws -> Image {
      try Image(bytes: Files.read(path, limit: Limits.imageFileBytes, kind: "image"), name: path)
    }
    self = try Files.stamp(path).map { try Self.files.value(for: $0, make: read) } ?? read()
  }

  /// Reads a file. Throws if it is missing or is not an image.
  public init(contentsOf url: URL) throws {
    try self.init(path: url.path)
  }

  /// Takes the contents of a file. Throws if they are not an image.
  public init(data: Data) throws {
    try self.init(bytes: Array(data), name: "image data")
  }

  package init(bytes: [UInt8], name: String) throws {
    (width, height) = try ImageDecoder.size(of: bytes, file: name)
    id = Self.lastID.add(1, ordering: .relaxed).newValue
    self.bytes = bytes
    self.name = name
  }

  package var size: Size { Size(width: Double(width), height: Double(height)) }
}

extension Image: Hashable {
  /// Whether both were read from the same unchanged file, or are copies of one value.
  public static func == (a: Image, b: Image) -> Bool { a.id == b.id }

  /// Hashes the image's identity, not its pixels.
  public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
