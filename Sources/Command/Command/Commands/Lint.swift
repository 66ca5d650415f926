import AlertShotArguments
import AlertShotKit
import AlertShotRuns

enum Lint {
  private enum Format: String, CaseIterable {
    case text, json, github
  }

  private static let strict = Option("strict", help: "Fail on warnings too.")
  private static let format = Option(
    "format", value: "FORMAT", choices: Options.names(Format.self),
    help: "The output. Default: text.")

  static let command: Command = Command(
    name: "lint", summary: "Report what does not fit or is missing.", operands: "SPEC|CATALOGUE...",
    operandCount: 1...Int.max,
    details:
      "Nothing is drawn. The exit status is 1 if there is an error, or with --strict a warning. "
      + "A catalogue, or a folder of an app with no specs in it, has every key and locale checked.",
    options: [strict, format] + Options.variants + [Options.jobs],
    examples: [
      "alertshot lint alerts --locale all --text-size l,ax3 --strict",
      "alertshot lint MyApp/Localizable.xcstrings",
    ], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let format = try arguments.choice(format, as: Format.self) ?? .text
    let shelf = CatalogueShelf()
    let found = arguments.operands.map(CatalogueRun.catalogues)
    let catalogues = try CatalogueRun(
      found.flatMap { $0 }, locales: arguments.list(Options.locale), shelf: shelf,
      threads: arguments.jobs())
    var request = try arguments.request()
    request.operands = zip(arguments.operands, found).filter { $1.isEmpty }.map(\.0)
    for option in Options.variants where option.name != Options.locale.name {
      arguments.warnIfIdle(option, without: "a spec", isMet: !request.operands.isEmpty)
    }
    var workload = try Workload(request, shelf: shelf)
    for error in catalogues.errors { workload.note(error) }
    let findings = try catalogues.findings + workload.findings()
    let variants = workload.jobs.count
    let errors = findings.count { $0.diagnostic.severity == .error }
    switch format {
    case .text:
      try Console.output(
        lines: findings.map { $0.text(severity: $0.diagnostic.severity) })
    case .github:
      let annotations = findings.map(\.annotation) + workload.errors.compactMap(\.annotation)
      for annotation in annotations { try Console.output(annotation.text) }
    case .json:
      let report: JSON = [
        "version": .int(1), "variants": .int(variants), "errors": .int(errors),
        "warnings": .int(findings.count - errors),
        "texts": catalogues.tableCount > 0 ? .int(catalogues.textCount) : nil,
        "diagnostics": .array(findings.map(\.json)),
      ]
      try Console.output(report.text)
    }
    let tables =
      "\(counted(catalogues.textCount, "text")) in \(counted(catalogues.tableCount, "table"))"
    let checked =
      (variants > 0 ? [counted(variants, "variant")] : [])
      + (catalogues.tableCount > 0 ? [tables] : [])
    if format == .text, !checked.isEmpty {
      Console.message(
        "\(checked.joined(separator: " and ")): \(counted(errors, "error")), "
          + counted(findings.count - errors, "warning"))
    }
    let fails = errors > 0 || (arguments.has(strict) && !findings.isEmpty)
    return Console.finish(workload, status: fails ? ExitStatus.failure : ExitStatus.success)
  }
}
