#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// One call from a test: where its goldens are, and how they are compared.
package struct SnapshotCheck: Sendable {
  private let images: SnapshotImages
  private let options: RenderOptions
  private let record: RecordMode?
  private let tolerance: Tolerance
  private let path: String
  /// Given these, a golden that another assertion has used is a failure.
  package var claimant: (claims: SnapshotClaims, site: SnapshotClaims.Site)?

  package init(
    images: SnapshotImages, options: RenderOptions, record: RecordMode?, tolerance: Tolerance,
    directory: URL?, testFile: String
  ) {
    self.images = images
    self.options = options
    self.record = record
    self.tolerance = tolerance
    path =
      directory?.standardized.path
      ?? FilePath.join(FilePath.parent(testFile), "__Snapshots__/" + FilePath.stem(testFile))
  }

  /// `function`, as `#function` spells it, stands in for a missing name.
  package func results(
    of alert: Alert, named name: String?, function: String, on screen: Screen, matrix: Matrix
  ) -> [SnapshotResult] {
    let name = name ?? String(function[..<(function.lastIndex(of: "(") ?? function.endIndex)])
    return results(named: name) {
      try images.cases(of: Variants(of: alert, named: name, on: screen, matrix: matrix))
    }
  }

  package func results(of spec: Spec) -> [SnapshotResult] {
    results(named: "spec") {
      try spec.entries.flatMap {
        try images.cases(of: $0.variants, listed: $0.moments, location: $0.location)
      }
    }
  }

  private func results(named name: String, cases: () throws -> [SnapshotCase]) -> [SnapshotResult] {
    do {
      let failures = SnapshotFolder.failures(beside: path)
      let folder = SnapshotFolder(
        path: path, record: try RecordMode.resolve(record), tolerance: tolerance,
        failures: FilePath.join(failures, FilePath.name(path)))
      let cases = try cases()
      try SnapshotCase.checkNames(cases)
      return try Parallel.map(cases.count) {
        result(of: cases[$0], in: folder, jobs: max(1, Parallel.coreCount / cases.count))
      }
    } catch {
      return [SnapshotResult(name: name, error: error)]
    }
  }

  private func result(of item: SnapshotCase, in folder: SnapshotFolder, jobs: Int) -> SnapshotResult
  {
    let golden = folder.goldenPath(stem: item.stem)
    let claim: SnapshotFolder.Claim? = claimant.map { claims, site in
      { try claims.claim(golden, fingerprint: $0, for: site) }
    }
    do {
      return try item.verify(in: folder, options: options, jobs: jobs, claim: claim)
    } catch {
      return SnapshotResult(name: item.title, error: error, goldenPath: golden)
    }
  }
}
