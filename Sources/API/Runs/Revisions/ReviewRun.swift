import AlertShotPages
import AlertShotSnapshots

/// Compares every variant of a workload with the same one at a git revision. Nothing is stored, and
/// what is laid out alike on both sides is not drawn.
package struct ReviewRun: Sendable {
  private typealias Pair = (old: GoldenRun.Subject?, new: GoldenRun.Subject?)

  private let since: String
  /// Of these, the goldens' folder, the record mode and pruning mean nothing here.
  private let settings: GoldenRun

  package init(since: String, settings: GoldenRun) {
    self.since = since
    self.settings = settings
  }

  package func run(_ workload: inout Workload) throws -> GoldenRun.Outcome {
    guard !workload.isPipedScan else {
      throw AlertShotError(
        "what 'scan' printed is the app as it is now, so --since would compare it with itself; have the app scanned on both sides: echo 'scan: FOLDER' | alertshot test - --since \(since)"
      )
    }
    let paths = workload.paths
    let page = try settings.report.map { try TestReport.folder($0, outputs: workload.outputs) }
    let homes = workload.request.operands.map { Files.isFolder($0) ? $0 : FilePath.parent($0) }
    let revision = try Revision(since, around: homes + ["."])
    let earlier = try workload.asItWas(through: revision.view)
    let pairs = try pairs(old: earlier, new: workload)

    // With no folder named for them, pictures last only until the report has its copies.
    let scratch = settings.failures == nil && page != nil ? try TemporaryFile.folder() : nil
    let review = Review(
      tolerance: settings.tolerance, pictures: settings.failures ?? scratch?.path,
      outputs: workload.outputs)
    let threads = workload.request.threads
    let advance = workload.request.progress(pairs.count)
    var results = try Parallel.map(pairs.count, jobs: threads) { index in
      defer { advance() }
      return review.results(old: pairs[index].old?.subject, new: pairs[index].new?.subject)
    }.flatMap { $0 }.toldApart(by: paths)

    let unread = workload.errors.map { SnapshotResult(unread: $0) }
    // An alert that cannot be read now is not known to be gone.
    if !unread.isEmpty || !workload.unread.isEmpty { results.removeAll { $0.change == .removed } }
    results = workload.unread.map(SnapshotResult.init(unread:)) + results
    workload.warn(
      of: (earlier.errors + earlier.unreadable.map { AlertShotError($0.message, at: $0.location) }
        + results.compactMap(\.earlierError)).map { error in
          let place = error.location.map { "\($0): " } ?? ""
          let message =
            "what could not be drawn at \(since) counts as added: \(place)\(error.message)"
          return Diagnostic(.noEffect, revision.describing(message))
        })
    for error in results.compactMap({ $0.drawingError ?? $0.writeError }) { workload.note(error) }
    if let page {
      try TestReport.write(unread + results, orphans: [], to: page, since: since, paths: paths)
    }
    if let scratch {
      withExtendedLifetime(scratch) { results = results.map(\.withoutPictures) }
    }
    withExtendedLifetime(revision) {}
    return GoldenRun.Outcome(
      unread: unread, results: results, orphans: Orphans(), since: since, paths: paths)
  }

  /// Variants are the same if they would share a golden. Those that are gone come last.
  private func pairs(old: Workload, new: Workload) throws -> [Pair] {
    func identity(_ item: GoldenRun.Subject) -> String {
      FilePath.join(item.folder, item.subject.cases[0].stem)
    }
    let now = settings.subjects(of: new)
    for group in Dictionary(grouping: now, by: \.folder).values {
      try SnapshotSubject.checkNames(group.map(\.subject))
    }
    let then = settings.subjects(of: old)
    var unmatched = Dictionary(then.map { (identity($0), $0) }) { first, _ in first }
    let kept: [Pair] = now.map { (unmatched.removeValue(forKey: identity($0)), $0) }
    let gone: [Pair] = then.compactMap {
      unmatched.removeValue(forKey: identity($0)).map { ($0, nil) }
    }
    return (kept + gone).enumerated().filter { settings.shard?.contains(index: $0.offset) ?? true }
      .map(\.element)
  }
}
