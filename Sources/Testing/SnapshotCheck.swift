/// One call from a test: where its goldens are, and how they are compared.
struct SnapshotCheck: Sendable {
  private let images: SnapshotImages
  private let options: RenderOptions.Changes
  private let record: RecordMode?
  private let tolerance: Tolerance
  private let path: String
  /// Given these, a golden that another assertion has used is a failure.
  var claimant: (claims: SnapshotClaims, site: SnapshotClaims.Site)?

  init(
    images: SnapshotImages, options: RenderOptions, record: RecordMode?, tolerance: Tolerance,
    directory: URL?, testFile: String
  ) {
    self.images = images
    self.options = RenderOptions.Changes(options)
    self.record = record
    self.tolerance = tolerance
    path =
      directory?.standardized.path
      ?? FilePath.join(
        FilePath.parent(testFile), SnapshotFolder.usualName + "/" + FilePath.stem(testFile))
  }

  /// `function`, as `#function` spells it, stands in for a missing name.
  func results(
    of alert: Alert, named name: String?, function: String, on screen: Screen, matrix: Matrix
  ) -> [SnapshotResult] {
    let name = name ?? String(function[..<(function.lastIndex(of: "(") ?? function.endIndex)])
    return results(named: name) {
      try images.subjects(
        of: applyingOptions(to: Variants(of: alert, named: name, on: screen, matrix: matrix)))
    }
  }

  func results(of spec: Spec) -> [SnapshotResult] {
    spec.unreadable.compactMap { spec.document.lint.reported($0) }.map(SnapshotResult.init(unread:))
      + results(named: "spec") {
        try spec.document.entries.flatMap {
          try images.subjects(
            of: applyingOptions(to: $0.variants), listed: $0.moments, location: $0.location)
        }
      }
  }

  private func applyingOptions(to variants: Variants) -> Variants {
    var variants = variants
    variants.base.options = variants.base.options.applying(options)
    return variants
  }

  private func results(named name: String, subjects: () throws -> [SnapshotSubject])
    -> [SnapshotResult]
  {
    do {
      let failures = SnapshotFolder.failures(beside: path)
      let folder = SnapshotFolder(
        path: path, record: try RecordMode.resolve(record), tolerance: tolerance,
        failures: FilePath.join(failures, FilePath.name(path)))
      let subjects = try subjects()
      try SnapshotSubject.checkNames(subjects)
      return try Parallel.map(subjects.count) { index in
        try subjects[index].verify(in: folder, jobs: max(1, Parallel.coreCount / subjects.count)) {
          golden, fingerprint in
          guard let (claims, site) = claimant else { return }
          try claims.claim(golden, fingerprint: fingerprint, for: site)
        }
      }.flatMap { $0 }
    } catch {
      return [SnapshotResult(name: name, error: error)]
    }
  }
}
