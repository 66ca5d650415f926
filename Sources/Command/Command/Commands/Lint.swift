import AlertShotArguments
import AlertShotKit
import AlertShotRuns

enum Lint {
  private enum Format: String, CaseIterable {
    case text, json, github, markdown
  }

  private static let strict = Option("strict", help: "Fail on warnings too.")
  private static let format = Option(
    "format", value: "FORMAT", choices: Options.names(Format.self),
    help: "The output. Default: text.")
  private static let enable = Option(
    "enable", value: "RULE", choices: RuleSwitches.names, repeats: true,
    help: "Turn a rule on; a list with commas, or all.")
  private static let disable = Option(
    "disable", value: "RULE", choices: RuleSwitches.names, repeats: true,
    help: "Turn a rule off; a list with commas, or all.")
  private static let baseline = Option(
    "baseline", value: "FILE", help: "The findings that are known, and are not reported.")
  private static let update = Option(
    "update-baseline", help: "Write this run's findings to the baseline.")

  static let command: Command = Command(
    name: "lint", summary: "Report what does not fit or is missing.", operands: "SPEC|CATALOGUE...",
    operandCount: 1...Int.max,
    details:
      "Nothing is drawn. The exit status is 1 if there is an error, or with --strict a warning. "
      + "A catalogue, or a folder of an app with no specs in it, has every key and locale checked.",
    options: [strict, format, enable, disable, baseline, update] + Options.variants + [
      Options.jobs
    ],
    examples: [
      "alertshot lint alerts --locale all --text-size l,ax3 --strict",
      "alertshot lint alerts --baseline lint-baseline.json --update-baseline",
      "alertshot lint MyApp/Localizable.xcstrings",
    ], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let format = try arguments.choice(format, as: Format.self) ?? .text
    var request = try arguments.request()
    request.rules.enabled = try rules(enable, in: arguments)
    request.rules.disabled = try rules(disable, in: arguments)
    var run = LintRun()
    run.locales = arguments.list(Options.locale)
    run.baseline = try baselineRun(arguments)
    let report = try run.run(request)
    let hasSpec = !report.workload.request.operands.isEmpty
    for option in Options.overrides where option.name != Options.locale.name {
      arguments.warnIfIdle(option, without: "a spec", isMet: hasSpec)
    }
    try print(report, as: format)
    let fails = report.errorCount > 0 || (arguments.has(strict) && report.warningCount > 0)
    return Console.finish(
      report.workload, status: fails ? ExitStatus.failure : ExitStatus.success, unread: false)
  }

  private static func rules(_ option: Option, in arguments: Arguments) throws -> [Diagnostic.Rule?]
  {
    try arguments.value(option) { _ in try arguments.list(option).map(RuleSwitches.rule) } ?? []
  }

  private static func baselineRun(_ arguments: Arguments) throws -> BaselineRun? {
    guard let path = arguments.text(baseline), !path.isEmpty else {
      guard arguments.has(update) || arguments.has(baseline) else { return nil }
      throw AlertShotError("the baseline needs a file; add '--baseline FILE'")
    }
    let flags = (Options.overrides + [enable, disable]).filter(arguments.has).map { option in
      let values = arguments.list(option).map {
        $0.hasPrefix("/") ? Files.path(to: $0, from: ".") : $0
      }
      return "--\(option.name) "
        + Set(values.map { $0.lowercased() }).sorted().joined(separator: ",")
    }
    return try BaselineRun(
      path: path, updates: arguments.has(update), flags: flags.joined(separator: " "))
  }

  private static func print(_ report: LintReport, as format: Format) throws {
    switch format {
    case .text: try Console.output(lines: report.causes.map { $0.text(severity: $0.severity) })
    case .json: try Console.output(report.json.text)
    case .github: for line in report.annotations { try Console.output(line) }
    case .markdown: try Console.output(report.markdown.text)
    }
    report.baselineWarnings.forEach(Console.warn)
    report.notes.forEach(Console.warn)
    if format == .text, let summary = report.summary { Console.message(summary) }
  }
}
