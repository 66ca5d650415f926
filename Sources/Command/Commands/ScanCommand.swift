enum ScanCommand {
  private enum Format: String, CaseIterable {
    case yaml, json
  }

  private static let format = Option(
    "format", value: "FORMAT", choices: Options.names(Format.self),
    help: "A spec, or a report of what was found. Default: yaml.")
  private static let exclude = Option(
    "exclude", value: "GLOB", repeats: true, help: "Paths in the folder to leave out.")

  static let command: Command = Command(
    name: "scan", summary: "Find the alerts in an app's source, and print a spec.",
    operands: "FOLDER",
    operandCount: 1...1,
    details:
      "It reads Swift and Objective-C, and builds and runs nothing. The spec's paths start from the working folder. "
      + "Faulty texts, and alerts that could not be made out, are warnings. "
      + "The exit status is 1 if part of the app could not be read.",
    options: [format, exclude],
    examples: ["alertshot scan MyApp | alertshot preview - -o gallery --locale all"], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let format = try arguments.choice(format, as: Format.self) ?? .yaml
    let folder = arguments.operands[0]
    let cache = CatalogueCache()
    _ = try Operand(folder, in: cache)
    let settings = try SpecFile(settingsOf: folder, in: cache.files).root.get()
    var options = try Scan.Options(settings, in: folder, catalogues: cache)
    options.exclude += arguments.list(exclude)
    let scan = try Scan(path: folder, options: options, cache: cache)
    let findings = scan.facts.map(\.diagnostic)
    let isWhole = !findings.contains { $0.rule == .unreadableSource }
    let status = isWhole ? ExitStatus.success : ExitStatus.failure
    guard format == .yaml else {
      try Console.output(scan.json(findings: findings).jsonText)
      return status
    }
    findings.forEach(Console.report)
    Console.message("\(counted(scan.alerts.count { $0.sameAs == nil }, "alert")) found")
    try Console.output(scan.yaml)
    return status
  }
}
