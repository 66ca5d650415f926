import AlertShotArguments
import AlertShotRuns
import AlertShotSnapshots

enum Test {
  private static let snapshots = Option(
    "snapshots", value: "DIR", help: "The goldens' folder. Default: __Snapshots__ beside each spec."
  )
  private static let record = Option(
    "record", value: "MODE", choices: Options.names(RecordMode.self),
    help:
      "Which goldens to write. Default: ALERTSHOT_RECORD, else missing, or never when CI is set.")
  private static let report = Option(
    "report", value: "DIR", help: "Write index.html, junit.xml and report.json here.")
  private static let failures = Option(
    "failures", value: "DIR",
    help: "Where a failure's images go. Default: __Failures__ beside the goldens' folder.")
  private static let prune = Option(
    "prune", help: "Remove orphaned goldens, in a run that no flag narrows.")
  private static let shard = Option("shard", value: "I/N", help: "Run the I-th of N even parts.")
  private static let at = Option(
    "at", value: "SECONDS", repeats: true,
    help: "Also compare the frames at these moments of --phase.")

  static let command: Command = Command(
    name: "test", summary: "Compare every variant with its golden image.", operands: "SPEC...",
    operandCount: 1...Int.max,
    details:
      "Pixels must be equal, unless a tolerance is given. The exit status is 1 if any image fails.",
    options: [snapshots, record, report, failures, prune, shard, Options.phase, at]
      + Options.comparison + Options.variants
      + Options.picture + [Options.jobs],
    examples: [
      "alertshot test alerts --report report", "alertshot test alerts --record failed --prune",
    ], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    var run = GoldenRun()
    run.snapshots = arguments.text(snapshots)
    run.failures = arguments.text(failures)
    run.report = arguments.text(report)
    run.record = try RecordMode.resolve(arguments.choice(record, as: RecordMode.self))
    run.tolerance = try arguments.tolerance()
    run.shard = try arguments.value(shard, Shard.init)
    run.prunes = arguments.has(prune)
    run.moments = try moments(arguments)
    var workload = try arguments.workload()
    let outcome = try run.run(&workload)
    try print(outcome)
    let fails = outcome.results.contains { $0.outcome == .failed }
    return Console.finish(workload, status: fails ? ExitStatus.failure : ExitStatus.success)
  }

  private static func moments(_ arguments: Arguments) throws -> [SnapshotSubject.Moment] {
    let times = try arguments.list(at).map { text in
      do {
        return try Quantity.seconds.read(text, in: 0...Limits.seconds)
      } catch {
        throw AlertShotError("--at: " + AlertShotError(error).message)
      }
    }
    let phase = try arguments.phase()
    guard phase == nil || !times.isEmpty else {
      throw AlertShotError("--phase needs the moments to compare; add '--at', such as --at 0,0.1")
    }
    return times.map { (phase ?? .present, $0) }
  }

  private static func print(_ outcome: GoldenRun.Outcome) throws {
    let orphans = outcome.orphans
    orphans.obstacles.forEach(Console.warn)
    var summary = [SnapshotResult.Outcome.passed, .failed, .recorded].map { verdict in
      "\((outcome.unread + outcome.results).count { $0.outcome == verdict }) \(verdict.rawValue)"
    }
    if !orphans.removed.isEmpty {
      summary.append("\(counted(orphans.removed.count, "orphan")) removed")
    }
    if !orphans.kept.isEmpty {
      summary.append(
        "\(counted(orphans.kept.count, "orphan")) (to remove, use --prune in a full run)")
    }
    for result in outcome.results where result.outcome != .passed {
      try Console.output(result.description)
    }
    try Console.output(
      lines: orphans.removed.map { "removed orphan: " + $0 } + orphans.kept.map { "orphan: " + $0 }
        + [summary.joined(separator: ", ")])
  }
}
