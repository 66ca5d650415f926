/// Remembers which assertion each golden belongs to, so that two never take turns at one file.
final class SnapshotClaims: Sendable {
  /// Where an assertion is written.
  struct Site: Hashable, Sendable {
    let file: String
    let line: UInt
    let column: UInt
  }

  private struct Owner {
    let site: Site
    let path: String
    let fingerprint: String
  }

  private let owners = Locked<[String: Owner]>([:])

  init() {}

  /// An assertion may run again, as a repeated test does, so long as it draws the same image.
  func claim(_ path: String, fingerprint: String, for site: Site) throws {
    let owner = owners.withLock { owners in
      let key = FileName.folded(path)
      let owner = owners[key] ?? Owner(site: site, path: path, fingerprint: fingerprint)
      owners[key] = owner
      return owner
    }
    let name = FilePath.name(owner.path)
    let other = "the assertion at \(FilePath.name(owner.site.file)):\(owner.site.line)"
    guard owner.path == path else {
      throw AlertShotError(
        "\(other) already uses '\(name)', which is the same file as '\(FilePath.name(path))' "
          + "on a disk that ignores case; give one of them another name")
    }
    guard owner.site == site else {
      throw AlertShotError("\(other) already uses '\(name)'; give one of them another name")
    }
    guard owner.fingerprint == fingerprint else {
      throw AlertShotError(
        "this assertion has already used '\(name)' for another image; "
          + "in a loop or a parameterised test, put the argument in the name")
    }
  }
}
