import AlertShotKit

/// Holds the findings of a run against a baseline's file, or writes them to it.
package struct BaselineRun: Sendable {
  private let path: String
  private let updates: Bool
  private let flags: String

  /// `flags` are those that choose the run's variants and rules, in one spelling. Throws if there is
  /// a file at `path` that is no baseline.
  package init(path: String, updates: Bool, flags: String) throws {
    self.path = path
    self.updates = updates
    self.flags = flags
    _ = try read()
  }

  /// `nil` for one that is yet to be written.
  private func read() throws -> Baseline? {
    updates && !Files.exists(path) ? nil : try Baseline(path: path)
  }

  /// Takes the known findings out of `report`. `inputs` are the specs and catalogues of the run.
  func apply(to report: inout LintReport, inputs paths: [String]) throws {
    guard updates else { return try apply(read(), to: &report, inputs: paths) }
    // Another run may have updated the file since this one started.
    try Outputs().inTurn(in: FilePath.parent(Files.resolved(path))) {
      try apply(read(), to: &report, inputs: paths)
    }
  }

  private func apply(_ stored: Baseline?, to report: inout LintReport, inputs paths: [String])
    throws
  {
    let inputs = paths.map { Files.path(to: $0, from: FilePath.parent(path)) }.distinct
    var baseline = stored ?? Baseline(flags: flags)
    let (new, unneeded) = baseline.sift(report.findings)
    let narrowing = stored.flatMap { self.narrowing(of: report, from: $0, inputs: inputs) }
    let hasFailed = !report.workload.errors.isEmpty
    guard updates, !hasFailed else {
      report.known = report.findings.count - new.count
      report.findings = new
      report.unneeded = narrowing == nil && !hasFailed ? unneeded : []
      if updates { report.notes.append("\(path) is not updated, since the run has errors") }
      return
    }
    let kept = narrowing == nil ? [] : unneeded
    // To accept that something was not read would be to accept all that it holds.
    let unread = report.findings.filter { $0.diagnostic.rule == .unreadableSource }
    baseline.lines =
      Baseline.entries(for: report.findings.filter { $0.diagnostic.rule != .unreadableSource }).map
    { ($0, nil) } + kept
    baseline.inputs = (inputs + (narrowing == nil ? [] : baseline.inputs)).distinct
    try baseline.write(to: path)
    if let narrowing, !kept.isEmpty {
      report.notes.append("nothing is removed from \(path), since \(narrowing)")
    }
    report.known = report.findings.count - unread.count
    report.findings = unread
  }

  /// Why the run may not have looked for all that the baseline holds, with the cure.
  private func narrowing(of report: LintReport, from stored: Baseline, inputs: [String]) -> String?
  {
    let workload = report.workload
    // The texts that a broken catalogue loses are not checked either.
    let lost = report.findings.map(\.diagnostic).filter {
      $0.rule == .catalogueSyntax && $0.severity == .error
    }
    if let unread = (workload.unreadable + lost).first {
      return "\(unread.location?.file ?? "part of the app") was not read whole; mend it"
    }
    guard workload.request.only.isEmpty else { return "--only narrows the run; leave it out" }
    guard stored.flags == flags else {
      let written = stored.flags.isEmpty ? "no variant or rule flag" : "'\(stored.flags)'"
      return "it was written with \(written); do the same, or delete it and start afresh"
    }
    return Set(stored.inputs).subtracting(inputs).sorted()
      .map { FilePath.join(FilePath.parent(path), $0) }.first(where: Files.exists)
      .map { "it also covers \($0); name that too" }
  }
}
