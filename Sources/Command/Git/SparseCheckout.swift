/// The disk, and behind it the files that a sparse checkout leaves in git.
struct SparseCheckout: FileTree {
  /// It has only those files, so the way to one is found on the disk.
  let skipped: GitTree

  func stamp(_ path: String) -> Files.Stamp? {
    Files.stamp(path) ?? skipped.stamp(Files.resolved(path))
  }
  func prefetch(_ paths: [String]) {
    skipped.prefetch(paths.filter { !Files.exists($0) }.map(Files.resolved))
  }

  func list(_ folder: String) throws -> [String] {
    let left = try? skipped.list(Files.resolved(folder))
    return try Set((Files.exists(folder) || left == nil ? Files.list(folder) : []) + (left ?? []))
      .sorted()
  }

  func read(_ path: String, limit: Int, kind: String) throws -> [UInt8] {
    guard !Files.exists(path), stamp(path) != nil else {
      return try Files.read(path, limit: limit, kind: kind)
    }
    return try skipped.read(Files.resolved(path), limit: limit, kind: kind)
  }
}
