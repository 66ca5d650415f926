/// Holds the findings of a run against a baseline's file, or writes them to it.
package struct BaselineFile: Sendable {
  package struct Outcome: Sendable {
    /// The findings that the baseline does not hold.
    package let findings: [Finding]
    /// The number that it holds.
    package let known: Int
    /// Its entries that no finding needs.
    var unneeded: [Baseline.Line] = []
    /// Why it was not updated as asked.
    package var note: String?

    /// One for each line of the baseline that has more than is needed.
    package var warnings: [Diagnostic] {
      unneeded.grouped(by: \.location).map { lines in
        let screens = lines.compactMap(\.entry.screen)
        let which = screens.count > 1 ? "\(screens.count) screens" : screens.first
        return Diagnostic(
          .noEffect,
          "\(lines[0].entry.phrase) is no longer found\(which.map { " on " + $0 } ?? ""); remove it "
            + "with '--update-baseline'", at: lines[0].location)
      }
    }

    package var json: Node {
      let stale = unneeded.map { $0.entry.json(on: $0.entry.screen.map { [$0] } ?? []) }
      return ["known": .int(known), "unneeded": .array(stale)]
    }
  }

  private let path: String
  private let updates: Bool
  private let flags: String
  private let files: FileSource

  /// `flags` are those that choose the run's variants and rules, in one spelling. Throws if there is
  /// a file at `path` that is no baseline.
  package init(path: String, updates: Bool, flags: String, files: FileSource) throws {
    (self.path, self.updates, self.flags, self.files) = (path, updates, flags, files)
    _ = try read()
  }

  /// `inputs` are the run's specs and catalogues. `gap` says why it did not look at all of them.
  package func apply(to findings: [Finding], inputs: [String], gap: String?, hasErrors: Bool) throws
    -> Outcome
  {
    let inputs = inputs.map { Files.path(to: $0, from: FilePath.parent(path)) }.distinct
    guard updates, !hasErrors else {
      let stored = try read()
      let (new, unneeded) = (stored ?? Baseline()).sift(findings)
      let isWhole =
        !hasErrors && (gap ?? stored.flatMap { narrowing(from: $0, inputs: inputs) }) == nil
      return Outcome(
        findings: new, known: findings.count - new.count, unneeded: isWhole ? unneeded : [],
        note: updates ? "\(path) is not updated, since the run has errors" : nil)
    }
    // Another run may have updated the file since this one started.
    return try Outputs().inTurn(in: FilePath.parent(Files.resolved(path))) {
      var baseline = try read() ?? Baseline(flags: flags)
      let gap = gap ?? narrowing(from: baseline, inputs: inputs)
      let kept = gap == nil ? [] : baseline.sift(findings).unneeded
      // To accept that something was not read would be to accept all that it holds.
      let known = findings.filter { $0.diagnostic.rule != .unreadableSource }
      baseline.lines = Baseline.entries(for: known).map { ($0, nil) } + kept
      baseline.inputs = (inputs + (gap == nil ? [] : baseline.inputs)).distinct
      try baseline.write(to: path)
      return Outcome(
        findings: findings.filter { $0.diagnostic.rule == .unreadableSource }, known: known.count,
        note: kept.isEmpty ? nil : gap.map { "nothing is removed from \(path), since \($0)" })
    }
  }

  /// `nil` for one that is yet to be written.
  private func read() throws -> Baseline? {
    updates && !files.exists(path) ? nil : try Baseline(path: path, in: files)
  }

  /// How the run differs from the one that wrote the baseline, with the cure.
  private func narrowing(from stored: Baseline, inputs: [String]) -> String? {
    guard stored.flags == flags else {
      let written = stored.flags.isEmpty ? "no variant or rule flag" : "'\(stored.flags)'"
      return "it was written with \(written); do the same, or delete it and start afresh"
    }
    return Set(stored.inputs).subtracting(inputs).sorted()
      .map { FilePath.join(FilePath.parent(path), $0) }.first(where: files.exists)
      .map { "it also covers \($0); name that too" }
  }
}
