/// A run's results, and their words.
struct TestOutcome {
  let project: Project
  /// Why a spec could not be read.
  let inputErrors: [AlertShotError]
  let paths: RepositoryPaths
  var results: [SnapshotResult]
  var orphans = Orphans()
  var warnings: [String] = []
  /// The revision that a review compared with.
  var since: String?
  /// Whether the paths of the results' pictures are of use after the run.
  var hasPictures = true

  /// With a failure for each spec that could not be read.
  var all: [SnapshotResult] { inputErrors.map(SnapshotResult.init(unread:)) + results }
  var errors: [AlertShotError] {
    inputErrors + results.compactMap { $0.drawingError ?? $0.writeError }
  }
  var fails: Bool { results.contains { $0.outcome == .failed } }

  /// Not yet escaped. Standard error explains the specs that could not be read.
  var lines: [String] {
    let cases =
      hasPictures
      ? results.filter { $0.outcome != .passed }.flatMap(\.lines)
      : groups(of: results).map { "\($0.names): \($0.words)" }
    return cases + orphans.removed.map { "removed orphan: " + $0 }
      + orphans.kept.map { "orphan: " + $0 } + [summary]
  }

  var published: Summary {
    let groups = groups(of: all)
    let items = ["failed", "changed", "added", "removed", "recorded"].flatMap { verdict in
      groups.filter { $0.first.verdict == verdict }.map { first, names, words in
        Summary.Item(
          under: verdict.withCapital, title: "alert " + verdict,
          severity: first.outcome == .failed ? .error : nil,
          subject: names, message: words, at: first.location)
      }
    }
    let kept = orphans.kept.map {
      Summary.Item(
        under: "Orphans", title: "orphan", severity: nil, message: paths.path($0), at: nil)
    }
    return Summary(title: "AlertShot: " + summary, items: items + kept, paths: paths)
  }

  var summary: String {
    let verdicts = all.map(\.verdict)
    func count(_ verdict: String) -> Int {
      since == nil ? verdicts.count { $0 == verdict } : all.alertCount(verdict)
    }
    guard since == nil else {
      let changes = SnapshotResult.Change.allCases.map { "\(count($0.rawValue)) \($0.rawValue)" }
      let failed = count("failed") > 0 ? ["\(count("failed")) failed"] : []
      return (changes + ["\(count("passed")) unchanged"] + failed).joined(separator: ", ")
    }
    var parts = ["passed", "failed", "recorded"].map { "\(count($0)) \($0)" }
    if !orphans.removed.isEmpty {
      parts.append(counted(orphans.removed.count, "orphan") + " removed")
    }
    if !orphans.kept.isEmpty {
      parts.append(
        counted(orphans.kept.count, "orphan") + " (to remove, use --prune in a full run)")
    }
    return parts.joined(separator: ", ")
  }

  /// One for each edit in a review. Otherwise the variants of one alert that say the same are one.
  private func groups(of results: [SnapshotResult]) -> [(
    first: SnapshotResult, names: String, words: String
  )] {
    ReviewEntry.all(of: results).map { (results[$0.members[0]], $0.names, $0.words) }
  }
}
