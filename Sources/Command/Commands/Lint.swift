enum Lint {
  private enum Format: String, CaseIterable {
    case text, json, github, markdown
  }

  private static let strict = Option("strict", help: "Fail on warnings too.")
  private static let format = Options.format(Format.self)
  private static let enable = Option(
    "enable", value: "RULE", choices: ["all"] + Diagnostic.Rule.names, repeats: true,
    help: "Turn a rule on; a list with commas, or all.")
  private static let disable = Option(
    "disable", value: "RULE", choices: ["all"] + Diagnostic.Rule.names, repeats: true,
    help: "Turn a rule off; a list with commas, or all.")
  private static let baseline = Option(
    "baseline", value: "FILE", help: "The findings that are known, and are not reported.")
  private static let update = Option(
    "update-baseline", help: "Write this run's findings to the baseline.")

  private static let since = Option(
    "since", value: "REV", help: "Leave out the findings that a git revision had already.")

  static let command: Command = Command(
    name: "lint", summary: "Report what does not fit or is missing.",
    operands: "SPEC|APP|CATALOGUE...",
    details:
      "Nothing is drawn. The exit status is 1 if there is an error, or with --strict a warning. "
      + "A catalogue has every key and locale checked, and so have those of an app.",
    options: [strict, since, format, enable, disable, baseline, update] + Options.variants + [
      Options.jobs
    ],
    examples: [
      "alertshot lint MyApp --since main",
      "alertshot lint alerts --locale all --text-size l,ax3 --strict",
      "alertshot lint alerts --baseline lint-baseline.json --update-baseline",
      "alertshot lint MyApp/Localizable.xcstrings",
    ], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let format = try arguments.choice(format, as: Format.self) ?? .text
    var request = try arguments.request()
    request.rules.enabled = try arguments.values(enable, rule)
    request.rules.disabled = try arguments.values(disable, rule)
    let files = FileSource()
    let report = try LintReport(
      request, locales: arguments.list(Options.locale), since: arguments.text(since), files: files
    ) { try baselineFile(arguments, or: $0, in: files) }
    let hasSpec = !report.project.request.operands.isEmpty
    for option in Options.overrides where option.name != Options.locale.name {
      arguments.warnIfUnused(option, without: "a spec", isMet: hasSpec)
    }
    try print(report, as: format)
    let fails = report.errorCount > 0 || (arguments.has(strict) && report.warningCount > 0)
    return Console.finish(report.project, errors: report.errors, fails: fails, unread: false)
  }

  private static func rule(_ name: String) throws -> Diagnostic.Rule? {
    try .named(name, among: Diagnostic.Rule.names)
  }

  private static func baselineFile(_ arguments: Arguments, or named: String?, in files: FileSource)
    throws
    -> BaselineFile?
  {
    guard let path = arguments.text(baseline) ?? named, !path.isEmpty else {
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
    return try BaselineFile(
      path: path, updates: arguments.has(update), flags: flags.joined(separator: " "), files: files)
  }

  private static func print(_ report: LintReport, as format: Format) throws {
    switch format {
    case .text: try Console.output(lines: report.causes.map { $0.text(severity: $0.severity) })
    case .json: try Console.output(report.json.jsonText)
    case .github: for line in report.published.annotations { try Console.output(line) }
    case .markdown: try Console.output(report.published.markdown)
    }
    report.warnings.forEach(Console.warn)
    report.baseline?.warnings.forEach(Console.warn)
    report.baseline?.note.map(Console.warn)
    if format == .text, let summary = report.summary { Console.message(summary) }
  }
}
