import AlertShotCodecs
import Synchronization

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A PNG or JPEG file, or one for each appearance, for a banner, a background or an item of content.
/// Layout reads only its header; the pixels are decoded when they are first drawn.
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
  /// Pixels to a point, where an image set says. Otherwise it is the screen's.
  package var scale: Double?
  /// Whether only its shape counts, as an image set may say.
  package var isTemplate: Bool = false
  /// At most one. A struct can hold its own kind only through an array.
  private var darkImages: [Image] = []

  private static let lastID = Atomic(0)
  private static let files = Cache<Files.Stamp, Image>(budget: 16 << 20) { $0.bytes.count }

  /// Reads a file, or an `.imageset` folder of Xcode's. Throws if it is missing or is not an image.
  public init(path: String) throws {
    self = try AssetSet.Kind(path: path) == nil ? Image(file: path) : Image(AssetSet(path: path))
  }

  init(file path: String) throws {
    func read() throws -> Image {
      try Image(bytes: Files.read(path, limit: Limits.imageFileBytes, kind: "image"), name: path)
    }
    self = try Files.stamp(path).map { try Self.files.value(for: $0, make: read) } ?? read()
  }

  /// Makes an image that follows the appearance. Its `width` and `height` are those of `light`.
  public init(light: Image, dark: Image) {
    self = light
    darkImages = [dark[.dark]]
  }

  /// Reads a file, or an `.imageset` folder. Throws if it is missing or is not an image.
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

  /// One picture, with no other for the dark.
  package subscript(appearance: Appearance) -> Image {
    guard let dark = darkImages.first else { return self }
    var light = self
    light.darkImages = []
    return appearance == .dark ? dark : light
  }
}

extension Image: Hashable {
  /// Whether both were read from the same unchanged file, or are copies of one value.
  public static func == (a: Image, b: Image) -> Bool {
    a.id == b.id && a.scale == b.scale && a.isTemplate == b.isTemplate
      && a.darkImages == b.darkImages
  }

  /// Hashes the image's identity, not its pixels.
  public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
