/// A user's font file, which the model only carries to the stage that sets text.
package struct FontFile: Hashable, Sendable {
  package let bytes: [UInt8]
  private let digest: Int

  package init(bytes: [UInt8]) {
    self.bytes = bytes
    digest = bytes.digest
  }

  package static func == (a: FontFile, b: FontFile) -> Bool { a.digest == b.digest }
  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

/// Changes to a font. Whatever is left out comes from the style.
public struct Font: Hashable, Sendable {
  /// A weight, from 100 to 900. The nearest that the font has is used.
  public struct Weight: Hashable, Sendable {
    /// The number, as in CSS.
    public var value: Int

    /// Makes a weight from its number.
    public init(_ value: Int) {
      self.value = value
    }

    /// 400.
    public static let regular: Weight = Weight(400)
    /// 500.
    public static let medium: Weight = Weight(500)
    /// 600.
    public static let semibold: Weight = Weight(600)
    /// 700.
    public static let bold: Weight = Weight(700)

    /// What Bold Text makes of it. Measured from regular, medium and semibold.
    package var bolder: Weight { Weight(min(value, 700) + 200) }
  }

  /// The size in points, at the default text size.
  public var size: Double?
  /// The weight.
  public var weight: Weight?
  package var files: [FontFile] = []

  /// Makes a font from the built-in faces.
  public init(size: Double? = nil, weight: Weight? = nil) {
    self.size = size
    self.weight = weight
  }

  package func merging(_ other: Font) -> Font {
    var font = Font(size: other.size ?? size, weight: other.weight ?? weight)
    font.files = other.files.isEmpty ? files : other.files
    return font
  }
}
