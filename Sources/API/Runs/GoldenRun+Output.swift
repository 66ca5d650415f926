import AlertShotSnapshots
import AlertShotUnicode

/// A run's results in words.
extension GoldenRun.Outcome {
  /// Results of one alert that say the same, as its variants often do.
  private struct Group {
    var results: [SnapshotResult]

    var first: SnapshotResult { results[0] }
    var words: String { first.explanation ?? first.message }

    var names: String { brief(results.map(\.name), most: 4) }
  }

  package var fails: Bool { results.contains { $0.outcome == .failed } }

  /// Not yet escaped. Standard error explains the specs that could not be read.
  package var lines: [String] {
    // A review with no pictures to point at says each thing once.
    let isBrief = since != nil && results.allSatisfy { ($0.actualPath ?? $0.expectedPath) == nil }
    let cases =
      isBrief
      ? groups(results).map { "\($0.names): \($0.words)" }
      : results.filter { $0.outcome != .passed }.flatMap(\.lines)
    return cases + orphans.removed.map { "removed orphan: " + $0 }
      + orphans.kept.map { "orphan: " + $0 }
      + [summary]
  }

  package var annotations: [String] {
    Annotation.lines(
      of: groups(published).filter { $0.first.outcome == .failed }.map { group in
        Annotation(
          severity: .error, location: group.first.location, title: "alert " + group.first.verdict,
          message: "\(group.names): \(group.words)")
      })
  }

  package var markdown: String {
    var page = Markdown(title: "AlertShot: " + summary)
    let groups = Dictionary(grouping: groups(published), by: \.first.verdict)
    for verdict in ["failed", "changed", "added", "removed", "recorded"] {
      let items = groups[verdict, default: []].map { group in
        let place =
          group.first.location.map { " at " + Markdown.code($0.description) } ?? ""
        return "\(Markdown.code(group.names))\(place)  \n  \(Markdown.code(group.words))"
      }
      page.add(verdict.withCapital, items: items)
    }
    page.add("Orphans", items: orphans.kept.map { Markdown.code(paths.path($0)) })
    return page.text
  }

  package var summary: String {
    let all = unread + results
    func count(_ verdict: String) -> Int { all.count { $0.verdict == verdict } }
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

  private var published: [SnapshotResult] {
    (unread + results).filter { $0.outcome != .passed }.map { $0.rewritten(by: paths) }
  }

  /// All but those that passed, in the order in which each group first comes.
  private func groups(_ results: [SnapshotResult]) -> [Group] {
    results.filter { $0.outcome != .passed }.grouped { result -> [String?] in
      // An alert that has come or gone has other words in each language, and is still one.
      let isWhole = result.change == .added || result.change == .removed
      return [
        result.alert ?? result.name, result.verdict,
        isWhole ? nil : result.explanation ?? result.message,
      ]
    }.map(Group.init)
  }
}
