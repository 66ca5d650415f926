extension Font {
  /// Makes a font from files of your own, one for each weight. The built-in faces supply any
  /// character that they lack. Throws if a file is missing or is not a font.
  public init(files: [String], size: Double? = nil, weight: Weight? = nil) throws {
    self.init(size: size, weight: weight)
    self.files = try files.map { try FontFile(path: $0, in: FileSource()) }
  }
}

/// A TrueType or OpenType font, or a collection of them.
extension FontFile {
  private static let loaded = Cache<Files.Stamp, FontFile>(budget: Limits.fontFileBytes) {
    $0.bytes.count
  }
  private static let faces = Cache<FontFile, [UserFace]>(budget: Limits.fontFileBytes) {
    $0.first?.data.bytes.count ?? 0
  }

  package init(path: String, in files: FileSource) throws {
    self = try files.load(
      path, limit: Limits.fontFileBytes, kind: "font", keeping: Self.loaded, make: FontFile.init)
    guard !faces.isEmpty else {
      throw AlertShotError(
        Self.fault(of: bytes, hasFaces: !FontData.faces(in: bytes).isEmpty), file: path)
    }
  }

  var faces: [UserFace] {
    Self.faces.value(for: self) {
      FontData.faces(in: bytes).filter(Self.isDrawable).map(UserFace.init)
    }
  }

  private static func isDrawable(_ data: FontData) -> Bool {
    data.isComplete && data.hasTable("cmap") && data.hasTable("hmtx")
      && (data.hasPictures || OutlineReader(data) != nil)
  }

  private static func fault(of bytes: [UInt8], hasFaces: Bool) -> String {
    if bytes.starts(with: "wOF".utf8) {
      "this is a compressed web font (WOFF); use the .ttf or .otf form of it"
    } else if bytes.starts(with: "version https://git-lfs".utf8) {
      "this is a Git LFS pointer, not a font; run `git lfs pull`"
    } else if hasFaces {
      "this font is damaged or has no outlines; use a complete .ttf, .otf or .ttc file"
    } else {
      "this is not a font, or it is damaged; name a .ttf, .otf or .ttc file"
    }
  }
}
