/// What `lint` finds in specs and catalogues together.
struct LintReport {
  let project: Project
  let errors: [AlertShotError]
  let baseline: BaselineFile.Outcome?
  /// Less those that the baseline holds.
  private let findings: [Finding]
  private let catalogues: CatalogueRun
  private let variantCount: Int
  private let paths: RepositoryPaths

  /// `locales` narrows the catalogues, unless it is empty.
  init(_ request: Request, locales: [String], baseline file: BaselineFile?, files: FileSource)
    throws
  {
    let cache = CatalogueCache(files: files)
    catalogues = CatalogueRun(
      request.operands, locales: locales, cache: cache, threads: request.threads)
    var specs = request
    specs.operands = catalogues.otherOperands
    project = try Project(specs, catalogues: cache)
    let (variants, failures) = try project.jobs.run(threads: request.threads) { job, _ in
      job.findings(in: try Scene(job.variant))
    }
    variantCount = variants.count
    errors = (project.errors + catalogues.errors + failures).distinct
    paths = project.paths(and: catalogues.paths)

    // A catalogue has no settings of its own, so it takes those of the run's specs, and the flags.
    var settings = LintSettings()
    settings.switches = project.specs.flatMap(\.spec.document.lint.switches) + [request.rules]
    settings.exceptions = project.specs.flatMap(\.spec.document.lint.exceptions)
    let found =
      (catalogues.findings.filter { settings.reports($0.diagnostic, in: $0.locale) }
      + project.sourceFindings.map(Finding.init(inSource:)) + variants.joined()).withEachFileOnce

    let isUnread =
      !project.unreadable.isEmpty
      || (catalogues.findings + found).map(\.diagnostic).contains {
        [.unreadableSource, .catalogueSyntax].contains($0.rule) && $0.severity == .error
      }
    let gap =
      !request.only.isEmpty
      ? "--only narrows the run; leave it out"
      : isUnread ? "part of the app could not be read; mend that first" : nil
    baseline = try file?.apply(
      to: found, inputs: catalogues.paths + project.specs.map(\.file.path).filter { $0 != "-" },
      gap: gap, hasErrors: !errors.isEmpty)
    findings = baseline?.findings ?? found
  }

  var errorCount: Int { findings.count - warningCount + errors.count }
  var warningCount: Int { findings.count { $0.diagnostic.severity == .warning } }
  var causes: [Cause] { Cause.all(of: findings) }

  /// Such as `24 variants: 0 errors, 9 warnings, from 2 causes`. `nil` if nothing was checked.
  var summary: String? {
    let tables =
      "\(counted(catalogues.textCount, "text")) in \(counted(catalogues.tableCount, "table"))"
    let checked =
      (variantCount > 0 ? [counted(variantCount, "variant")] : [])
      + (catalogues.tableCount > 0 ? [tables] : [])
    guard !checked.isEmpty else { return nil }
    let causes = causes.count
    return "\(checked.joined(separator: " and ")): \(counted(errorCount, "error")), "
      + counted(warningCount, "warning")
      + (causes < findings.count ? ", from \(counted(causes, "cause"))" : "")
      + (baseline.map { "; \($0.known) in the baseline" } ?? "")
  }

  var json: Node {
    [
      "version": .int(1), "variants": .int(variantCount), "errors": .int(errorCount),
      "warnings": .int(warningCount),
      "texts": catalogues.tableCount > 0 ? .int(catalogues.textCount) : nil,
      "baseline": baseline?.json,
      "diagnostics": .array((errors.map(Finding.init(badInput:)) + findings).map(\.json)),
    ]
  }

  /// Bad input comes first, since it may hide any other fault.
  var published: Summary {
    let bad = errors.map {
      Summary.Item(
        under: "Bad input", title: "bad-input", severity: .error, message: $0.message,
        at: $0.location)
    }
    let unneeded = (baseline?.warnings ?? []).map {
      Summary.Item(
        under: "No longer needed in the baseline", title: "baseline", severity: nil,
        message: $0.message, at: $0.location)
    }
    return Summary(
      title: "Alert lint: " + (summary ?? "nothing could be checked"),
      items: bad + causes.map(\.item) + unneeded, paths: paths)
  }
}
