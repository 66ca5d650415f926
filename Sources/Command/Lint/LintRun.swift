/// Every finding in a project and in some catalogues, as one source of files has them.
struct LintRun {
  let project: Project
  let catalogues: CatalogueRun
  let findings: [Finding]
  let variantCount: Int
  /// Why a variant or a catalogue could not be checked.
  let errors: [AlertShotError]

  /// `locales` narrows the catalogues that `operands` name, unless it is empty.
  init(_ project: Project, catalogues operands: [String], locales: [String]) throws {
    let request = project.request
    var catalogues = CatalogueRun(
      operands, locales: locales, cache: project.catalogues, threads: request.threads)
    if request.only.isEmpty {
      for app in project.specs.compactMap(\.spec.document.app) { catalogues.check(app) }
    }
    let (variants, failures) = try project.jobs.run(threads: request.threads) { job, _ in
      let findings = job.findings(in: try Scene(job.variant))
      return try findings + job.findingsWhenTight(beside: findings)
    }
    let shown = Array(variants.joined())

    // A catalogue has no settings of its own, so it takes those of the run's specs, and the flags.
    var settings = LintSettings()
    for lint in project.specs.map(\.spec.document.lint) {
      settings.switches += lint.switches
      settings.exceptions += lint.exceptions
      settings.severities.merge(lint.severities) { $1 }
    }
    settings.switches.append(request.rules)
    findings =
      (catalogues.findings.compactMap { $0.reported(under: settings) }.beside(shown)
      + project.sourceFindings.map(Finding.init(inSource:)) + shown).withEachFileOnce
    (self.project, self.catalogues, variantCount) = (project, catalogues, variants.count)
    errors = catalogues.errors + failures
  }

  /// Why it has not looked at everything, with the cure.
  var gap: String? {
    let isUnread =
      !project.unreadable.isEmpty
      || (catalogues.findings + findings).map(\.diagnostic).contains {
        [.unreadableSource, .catalogueSyntax].contains($0.rule) && $0.severity == .error
      }
    return !project.request.only.isEmpty
      ? "--only narrows the run; leave it out"
      : isUnread ? "part of the app could not be read; mend that first" : nil
  }
}
