/// The goldens directly in `directory` that none of `results` was compared with. Nothing is
/// removed, and a file that cannot be shown to be a golden is not listed. Throws if part of a scanned
/// app was not read, since any golden may be that part's.
public func orphanedGoldens(in directory: URL, keeping results: [SnapshotResult]) throws -> [URL] {
  if let unread = results.first(where: \.isUnread) { throw unknownOrphans(at: unread.location) }
  let folder = Files.stamp(directory.path)?.identity
  let own = results.map(\.goldenPath).filter {
    Files.stamp(FilePath.parent($0))?.identity == folder
  }
  return try orphans(in: directory, keeping: own.map(FilePath.stem))
}

/// The goldens directly in `directory` that none of `specs` has: neither a still, nor a moment
/// that its `frames` key lists. Nothing is drawn or removed. Throws if part of a scanned app was not
/// read.
public func orphanedGoldens(in directory: URL, keeping specs: [Spec]) throws -> [URL] {
  if let unread = specs.flatMap(\.unreadable).first { throw unknownOrphans(at: unread.location) }
  let subjects = try specs.flatMap(\.document.entries).flatMap {
    try SnapshotImages.still.subjects(of: $0.variants, listed: $0.moments)
  }
  return try orphans(in: directory, keeping: subjects.flatMap(\.cases).map(\.stem))
}

private func unknownOrphans(at location: FileLocation?) -> AlertShotError {
  AlertShotError(
    "this was not read, so no golden is known to be an orphan; mend it first", at: location)
}

private func orphans(in directory: URL, keeping stems: [String]) throws -> [URL] {
  let path = directory.standardized.path
  let folder = SnapshotFolder(
    path: path, record: .never, tolerance: .exact, failures: SnapshotFolder.failures(beside: path))
  return try folder.leftovers(keeping: Set(stems)).orphans.map { URL(filePath: $0) }
}
