import AlertShotPages
import AlertShotSnapshots

/// Compares every variant of a workload with its golden.
package struct GoldenRun: Sendable {
  package struct Outcome: Sendable {
    /// A failure for each spec that could not be read.
    package var unread: [SnapshotResult]
    package var results: [SnapshotResult]
    package var orphans: Orphans
    /// The revision that a review compared with.
    var since: String?
    let paths: RepositoryPaths
  }

  /// A variant's images, and the folder of their goldens.
  typealias Subject = (subject: SnapshotSubject, folder: String)

  /// The goldens' folder. The default is `__Snapshots__` beside each spec.
  package var snapshots: String?
  package var failures: String?
  package var report: String?
  package var record: RecordMode = .never
  package var tolerance: Tolerance = .exact
  package var shard: Shard?
  package var prunes: Bool = false
  /// Frames to compare beside those that the specs list.
  package var moments: [SnapshotSubject.Moment] = []

  package init() {}

  package func run(_ workload: inout Workload) throws -> Outcome {
    let page = try report.map { try TestReport.folder($0, outputs: workload.outputs) }
    let subjects = subjects(of: workload)
    let folders = try Dictionary(grouping: subjects, by: \.folder).mapValues {
      try folder(for: $0, outputs: workload.outputs)
    }
    let unread = workload.errors.map { SnapshotResult(unread: $0) }
    let paths = RepositoryPaths(
      around: workload.request.operands + workload.scanned.prefix(1)
        + [snapshots, failures].compactMap { $0 })
    var results =
      try workload.unread.map(SnapshotResult.init(unread:))
      + verify(subjects, in: folders, request: workload.request).toldApart(by: paths)
    for error in results.compactMap(\.drawingError) { workload.note(error) }
    let orphans = try Orphans(in: Array(folders.values), after: self, of: workload)
    for error in results.compactMap(\.writeError) { workload.note(error) }
    if record == .never { results += orphans.vanished.map(SnapshotResult.init(vanished:)) }
    if let page {
      try TestReport.write(unread + results, orphans: orphans.kept, to: page, paths: paths)
    }
    return Outcome(unread: unread, results: results, orphans: orphans, paths: paths)
  }

  func subjects(of workload: Workload) -> [Subject] {
    workload.jobs.map { job in
      let home = FilePath.parent(workload.specs[job.spec])
      var listed = job.entry.value.moments
      for moment in moments where !listed.contains(where: { $0 == moment }) {
        listed.append(moment)
      }
      var subject = SnapshotSubject(job.variant, moments: [nil] + listed, location: job.location)
      subject.specFolder = home
      return (
        subject,
        snapshots ?? FilePath.join(home, SnapshotFolder.usualName)
      )
    }
  }

  private func folder(for subjects: [Subject], outputs: Outputs) throws -> SnapshotFolder {
    try SnapshotSubject.checkNames(subjects.map(\.subject))
    let path = subjects[0].folder
    let failures = failures ?? SnapshotFolder.failures(beside: path)
    for folder in [path, failures] { outputs.clearLeftovers(in: folder) }
    let isSetAside = path.split(separator: "/").contains(SnapshotFolder.usualName[...])
    return SnapshotFolder(
      path: path, record: record, tolerance: tolerance, failures: failures,
      recordSwitch: "--record ", outputs: outputs,
      sharedStems: isSetAside ? nil : Set(subjects.flatMap(\.subject.cases).map(\.stem)))
  }

  private func verify(
    _ subjects: [Subject], in folders: [String: SnapshotFolder], request: Workload.Request
  ) throws -> [SnapshotResult] {
    var index = -1
    let chosen = subjects.compactMap { subject, folder in
      var subject = subject
      subject.cases = subject.cases.filter { _ in
        index += 1
        return shard?.contains(index: index) ?? true
      }
      return subject.cases.isEmpty ? nil : folders[folder].map { (subject: subject, folder: $0) }
    }
    let advance = request.progress(chosen.count)
    return try Parallel.map(chosen.count, jobs: request.threads) {
      defer { advance() }
      return try chosen[$0].subject.verify(
        in: chosen[$0].folder, jobs: max(1, request.threads / chosen.count))
    }.flatMap { $0 }
  }
}
