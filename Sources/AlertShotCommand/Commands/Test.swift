import AlertShotArguments
import AlertShotGoldens
import AlertShotKit
import AlertShotPages
import AlertShotSpec

struct Test {
  /// One image to compare: a variant's still, or one of its frames.
  private struct Case: Sendable {
    let job: Workload.Job
    let moment: (phase: Phase, time: Double)?
    let folder: String

    var variant: Variant { moment.map { job.variant.naming($0.phase, at: $0.time) } ?? job.variant }
  }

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
    ]
  ) { try Test(arguments: $0).run() }

  let arguments: Arguments

  private func run() throws -> Int32 {
    let mode = try RecordMode.resolve(arguments.choice(Self.record, as: RecordMode.self))
    let (options, tolerance, threads) = try (
      arguments.renderOptions(), arguments.tolerance(), arguments.jobs()
    )
    let shard = try arguments.value(Self.shard, Shard.init)
    var workload = try Workload(arguments)
    let all = try cases(of: workload)
    let folders = try Dictionary(grouping: all, by: \.folder).mapValues { cases in
      try FileName.checkCollisions(
        cases.map { ($0.variant.fileStem, $0.variant.title, $0.job.location) })
      let path = cases[0].folder
      let failures =
        arguments.text(Self.failures) ?? FilePath.join(FilePath.parent(path), "__Failures__")
      return SnapshotFolder(
        path: path, record: mode, tolerance: tolerance, failures: failures,
        recordSwitch: "--record ")
    }

    let chosen = all.indices.filter { shard?.contains(index: $0) ?? true }.map { all[$0] }
    let outcomes: [(result: SnapshotResult?, error: AlertShotError?)]
    do {
      let progress = ProgressBar(total: chosen.count)
      outcomes = try Parallel.map(chosen.count, jobs: threads) { index in
        defer { progress.advance() }
        let (item, variant) = (chosen[index], chosen[index].variant)
        do {
          let image = try RenderedImage(
            Scene(variant), phase: item.moment?.phase ?? .present,
            at: item.moment?.time ?? .infinity, options: options)
          let own = max(1, threads / chosen.count)
          return (
            folders[item.folder]?.verify(
              image.rows(), stem: variant.fileStem, title: variant.title, jobs: own), nil
          )
        } catch {
          let error = AlertShotError(error, at: item.job.location)
          return (SnapshotResult(name: variant.title, error: error), error)
        }
      }
    }
    let unread = workload.errors.map {
      SnapshotResult(name: $0.location?.file ?? "spec", error: $0)
    }
    for error in outcomes.compactMap(\.error) { workload.note(error) }
    let results = outcomes.compactMap(\.result)
    let orphans =
      workload.errors.isEmpty ? try orphans(in: folders, claimed: all, specs: workload.specs) : []
    try conclude(
      results, orphans: orphans,
      isFull: shard == nil && arguments.overrides == nil && workload.errors.isEmpty)
    if let folder = arguments.text(Self.report) {
      try TestReport.write(unread + results, orphans: orphans.filter(Files.exists), to: folder)
    }
    return workload.finish(
      status: results.contains { $0.outcome == .failed } ? ExitStatus.failure : ExitStatus.success)
  }

  private func cases(of workload: Workload) throws -> [Case] {
    let times = try arguments.list(Self.at).map {
      try Quantity.seconds.read($0, in: 0...Limits.seconds)
    }
    let phase = try arguments.phase()
    guard phase == nil || !times.isEmpty else {
      throw AlertShotError("--phase needs the moments to compare; add '--at', such as --at 0,0.1")
    }
    return workload.jobs.flatMap { job in
      let folder =
        arguments.text(Self.snapshots)
        ?? FilePath.join(FilePath.parent(workload.specs[job.spec]), "__Snapshots__")
      var moments = job.entry.value.moments
      for time in times where !moments.contains(where: { $0 == (phase ?? .present, time) }) {
        moments.append((phase ?? .present, time))
      }
      return ([nil] + moments).map { Case(job: job, moment: $0, folder: folder) }
    }
  }

  /// A golden is no orphan if this run claims it, or if any spec beside those of this run does
  /// when no flag narrows it.
  private func orphans(in folders: [String: SnapshotFolder], claimed: [Case], specs: [String])
    throws -> [String]
  {
    let homes = Set(specs.filter { $0 != "-" }.map(FilePath.parent)).sorted()
    let neighbours = try Workload(operands: homes, overrides: nil)
    let stems = Set(try (claimed + cases(of: neighbours)).map(\.variant.fileStem))
    // A neighbour that cannot be read may still own the goldens that are named after it.
    let unread = neighbours.errors.compactMap { $0.location.map { FilePath.stem($0.file) + "." } }
    return try folders.values.flatMap { try $0.orphans(keeping: stems) }.sorted()
      .filter { path in !unread.contains(where: FilePath.name(path).hasPrefix) }
  }

  private func conclude(_ results: [SnapshotResult], orphans: [String], isFull: Bool) throws {
    let prunes = arguments.has(Self.prune) && isFull
    if prunes { try orphans.forEach(Files.remove) }
    if arguments.has(Self.prune), !isFull {
      Console.message(
        "alertshot: warning: --prune removes nothing in a narrowed or failed run; run it with no variant flag or --shard"
      )
    }
    func count(_ outcome: SnapshotResult.Outcome) -> String {
      "\(results.count { $0.outcome == outcome }) \(outcome.rawValue)"
    }
    var summary = [count(.passed), count(.failed), count(.recorded)].joined(separator: ", ")
    if !orphans.isEmpty {
      summary +=
        ", \(counted(orphans.count, "orphan"))" + (prunes ? " removed" : " (--prune removes them)")
    }
    let lines =
      results.filter { $0.outcome != .passed }.map(\.description)
      + orphans.map { (prunes ? "removed orphan: " : "orphan: ") + $0 }
    try Console.output(lines: lines.map(Console.printable) + [summary])
  }
}
