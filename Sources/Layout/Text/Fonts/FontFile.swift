import AlertShotCore

/// A user's TrueType or OpenType font, or a collection of them.
package final class FontFile: Hashable, Sendable {
  private static let loaded = Cache<Files.Stamp, FontFile>(budget: Limits.fontFileBytes) {
    $0.faces.first?.data.bytes.count ?? 0
  }

  let faces: [UserFace]
  private let stamp: Files.Stamp

  /// A file is read again only when it has changed.
  package static func load(_ path: String) throws -> FontFile {
    guard let stamp = Files.stamp(path) else { throw Files.failure("cannot read this font", path) }
    return try loaded.value(for: stamp) { try FontFile(path, stamp: stamp) }
  }

  private init(_ path: String, stamp: Files.Stamp) throws {
    let bytes = try Files.read(path, limit: Limits.fontFileBytes, kind: "font")
    let found = FontData.faces(in: bytes)
    faces = found.filter(Self.isDrawable).map(UserFace.init)
    self.stamp = stamp
    guard !faces.isEmpty else {
      throw AlertShotError(Self.fault(of: bytes, hasFaces: !found.isEmpty), file: path)
    }
  }

  package static func == (a: FontFile, b: FontFile) -> Bool { a.stamp == b.stamp }
  package func hash(into hasher: inout Hasher) { hasher.combine(stamp) }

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
