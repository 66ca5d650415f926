import AlertShotSpec

/// Lints specs and catalogues together.
package struct LintRun: Sendable {
  /// Narrows the catalogues, unless it is empty.
  package var locales: [String] = []
  package var baseline: BaselineRun?

  package init() {}

  package func run(_ request: Workload.Request) throws -> LintReport {
    let shelf = CatalogueShelf()
    let found = request.operands.map(CatalogueRun.catalogues)
    let paths = found.flatMap(\.found)
    let catalogues = CatalogueRun(
      zip(request.operands, found).map { ($0, $1.found) }, locales: locales, shelf: shelf,
      threads: request.threads)
    var specs = request
    specs.operands = zip(request.operands, found).filter { $1.found.isEmpty }.map(\.0)
    var workload = try Workload(specs, shelf: shelf)
    for error in catalogues.errors { workload.note(error) }
    let unlisted = found.flatMap(\.failures).map {
      Diagnostic(.unreadableSource, $0.message, severity: .error, at: $0.location)
    }
    workload.unreadable += unlisted
    let findings =
      try Self.wanted(unlisted.map(Finding.init(inSource:)) + catalogues.findings, beside: workload)
      + workload.findings()
    var report = LintReport(
      workload: workload,
      paths: RepositoryPaths(around: request.operands + workload.scanned.prefix(1)),
      catalogues: catalogues, findings: findings)
    try baseline?.apply(to: &report, inputs: paths + workload.specs.filter { $0 != "-" })
    return report
  }

  /// A catalogue has no settings of its own, so it takes those of the run's specs, and the flags.
  private static func wanted(_ findings: [Finding], beside workload: Workload) -> [Finding] {
    let settings = workload.lintSettings
    let rules = workload.request.rules.applied(
      to: settings.reduce(Diagnostic.Rule.all) { $1.rules(from: $0) })
    let exceptions = settings.flatMap { $0.exceptions(forAlert: nil) }
    return findings.filter { finding in
      rules.contains(finding.diagnostic.rule)
        && !exceptions.contains { $0.covers(finding.diagnostic, in: finding.locale) }
    }
  }
}
