import AlertShotKit

/// What `lint` found, in each of its formats.
package struct LintReport: Sendable {
  package let workload: Workload
  let paths: RepositoryPaths
  let catalogues: CatalogueRun
  /// Less those that a baseline holds.
  var findings: [Finding]
  /// The number that it holds, if there is one.
  var known: Int?
  /// Its entries that no finding needs.
  var unneeded: [Baseline.Line] = []
  /// Why a baseline was not updated as asked.
  package internal(set) var notes: [String] = []

  package var errorCount: Int { findings.count { $0.diagnostic.severity == .error } }
  package var warningCount: Int { findings.count - errorCount }
  package var causes: [Cause] { Cause.all(of: findings) }

  /// One for each line of the baseline that has more than is needed.
  package var baselineWarnings: [Diagnostic] {
    unneeded.grouped(by: \.location).map { lines in
      let screens = lines.compactMap(\.entry.screen)
      let which = screens.count > 1 ? "\(screens.count) screens" : screens.first
      return Diagnostic(
        .noEffect,
        "\(lines[0].entry.phrase) is no longer found\(which.map { " on " + $0 } ?? ""); remove it "
          + "with '--update-baseline'", at: lines[0].location)
    }
  }

  /// Such as `24 variants: 0 errors, 9 warnings, from 2 causes`. `nil` if nothing was checked.
  package var summary: String? {
    let tables =
      "\(counted(catalogues.textCount, "text")) in \(counted(catalogues.tableCount, "table"))"
    let checked =
      (workload.jobs.isEmpty ? [] : [counted(workload.jobs.count, "variant")])
      + (catalogues.tableCount > 0 ? [tables] : [])
    guard !checked.isEmpty else { return nil }
    let causes = causes.count
    return
      "\(checked.joined(separator: " and ")): \(counted(errorCount + workload.errors.count, "error")), "
      + counted(warningCount, "warning")
      + (causes < findings.count ? ", from \(counted(causes, "cause"))" : "")
      + (known.map { "; \($0) in the baseline" } ?? "")
  }

  package var json: JSON {
    let stale = unneeded.map { $0.entry.json(on: $0.entry.screen.map { [$0] } ?? []) }
    return [
      "version": .int(1), "variants": .int(workload.jobs.count),
      "errors": .int(errorCount + workload.errors.count),
      "warnings": .int(warningCount),
      "texts": catalogues.tableCount > 0 ? .int(catalogues.textCount) : nil,
      "baseline": known.map { ["known": .int($0), "unneeded": .array(stale)] },
      "diagnostics": .array(
        (workload.errors.map { Finding(inSource: Diagnostic(badInput: $0)) } + findings).map(\.json)
      ),
    ]
  }

  private var publishedCauses: [Cause] { Cause.all(of: findings.map { $0.rewritten(by: paths) }) }

  /// Workflow commands for GitHub. Bad input comes first, since it may hide any other fault.
  package var annotations: [String] {
    Annotation.lines(
      of: workload.errors.compactMap { paths.error($0).annotation }
        + publishedCauses.map(\.annotation))
  }

  package var markdown: Markdown {
    let causes = publishedCauses
    var page = Markdown(title: "Alert lint: " + (summary ?? "nothing could be checked"))
    page.add("Bad input", items: workload.errors.map { Markdown.code(paths.error($0).description) })
    page.add("Errors", items: causes.filter { $0.severity == .error }.map(\.markdown))
    page.add("Warnings", items: causes.filter { $0.severity == .warning }.map(\.markdown))
    page.add(
      "No longer needed in the baseline", items: baselineWarnings.map { Markdown.code($0.message) })
    return page
  }
}
