import AlertShotArguments
import AlertShotDocuments
import AlertShotPages
import AlertShotSnapshots

struct Test {
  /// An image to compare, and the folder of its golden.
  private typealias Case = (item: SnapshotCase, folder: String)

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
    let (options, tolerance) = try (arguments.renderOptions(), arguments.tolerance())
    let shard = try arguments.value(Self.shard, Shard.init)
    var workload = try Workload(arguments)
    let all = try cases(of: workload)
    let folders = try Dictionary(grouping: all, by: \.folder).mapValues { cases in
      try SnapshotCase.checkNames(cases.map(\.item))
      let path = cases[0].folder
      return SnapshotFolder(
        path: path, record: mode, tolerance: tolerance,
        failures: arguments.text(Self.failures) ?? SnapshotFolder.failures(beside: path),
        recordSwitch: "--record ")
    }
    let chosen = all.indices.filter { shard?.contains(index: $0) ?? true }.compactMap { index in
      folders[all[index].folder].map { (all[index].item, $0) }
    }
    let unread = workload.errors.map {
      SnapshotResult(name: $0.location?.file ?? "spec", error: $0)
    }
    let outcomes = try verify(chosen, options: options)
    for error in outcomes.compactMap(\.error) { workload.note(error) }
    let results = unread + outcomes.map(\.result)
    let orphans =
      workload.errors.isEmpty ? try orphans(in: folders, claimed: all, specs: workload.specs) : []
    try conclude(
      results, errors: unread.count, orphans: orphans,
      isFull: shard == nil && arguments.overrides == nil && workload.errors.isEmpty
        && !workload.specs.contains("-"))
    for error in results.compactMap(\.writeError) { workload.note(error) }
    if let folder = arguments.text(Self.report) {
      try TestReport.write(results, orphans: orphans.filter(Files.exists), to: folder)
    }
    return workload.finish(
      status: results.contains { $0.outcome == .failed } ? ExitStatus.failure : ExitStatus.success)
  }

  /// A case that cannot be drawn has both a failed result and an error.
  private func verify(_ cases: [(SnapshotCase, SnapshotFolder)], options: RenderOptions) throws
    -> [(result: SnapshotResult, error: AlertShotError?)]
  {
    let threads = try arguments.jobs()
    let progress = ProgressBar(total: cases.count)
    return try Parallel.map(cases.count, jobs: threads) { index in
      defer { progress.advance() }
      let (item, folder) = cases[index]
      let own = max(1, threads / cases.count)
      do throws(AlertShotError) {
        return (try item.verify(in: folder, options: options, jobs: own), nil)
      } catch {
        return (SnapshotResult(name: item.title, error: error), error)
      }
    }
  }

  private func cases(of workload: Workload) throws -> [Case] {
    let times = try arguments.list(Self.at).map { text in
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
    return workload.jobs.flatMap { job in
      let folder =
        arguments.text(Self.snapshots)
        ?? FilePath.join(FilePath.parent(workload.specs[job.spec]), "__Snapshots__")
      var moments = job.entry.value.moments
      for time in times where !moments.contains(where: { $0 == (phase ?? .present, time) }) {
        moments.append((phase ?? .present, time))
      }
      return ([nil] + moments).map {
        (SnapshotCase(job.variant, at: $0, location: job.location), folder)
      }
    }
  }

  /// A golden is no orphan if this run claims it, or if any spec beside those of this run does
  /// when no flag narrows it.
  private func orphans(in folders: [String: SnapshotFolder], claimed: [Case], specs: [String])
    throws -> [String]
  {
    let homes = Set(specs.map(FilePath.parent)).sorted()
    // With too many neighbours to list, nothing is known to be an orphan.
    guard let neighbours = try? Workload(operands: homes, overrides: nil) else { return [] }
    // One folder may be spelled in several ways.
    let owned = Dictionary(grouping: claimed + (try cases(of: neighbours))) {
      Files.stamp($0.folder)?.identity
    }
    let unread = neighbours.errors.compactMap(\.location?.file).flatMap(Self.prefixes)
    // Beside the specs themselves, a picture is as likely to be the user's own.
    let shared = Set(homes.map { Files.stamp($0)?.identity })
    let own = folders.values.filter { !shared.contains(Files.stamp($0.path)?.identity) }
    let orphans = try own.flatMap { folder in
      let cases = owned[Files.stamp(folder.path)?.identity, default: []]
      return try folder.orphans(keeping: Set(cases.map(\.item.stem)))
    }
    return orphans.sorted().filter { !unread.contains(where: FilePath.name($0).hasPrefix) }
  }

  /// How the goldens of a spec with an error may start: with its file's name, or one that it gives.
  private static func prefixes(ofUnread path: String) -> [String] {
    let root = try? Document.read(path)
    let alerts = [root].compactMap { $0 } + (root?["alerts"]?.items ?? [])
    let names = [FilePath.stem(path)] + alerts.compactMap { $0["name"]?.text }
    return names.map { FileName.stem(name: $0, values: []) + "." }
  }

  /// The first `errors` results are specs that could not be read, which standard error explains.
  private func conclude(_ results: [SnapshotResult], errors: Int, orphans: [String], isFull: Bool)
    throws
  {
    let prunes = arguments.has(Self.prune) && isFull
    if prunes { try orphans.forEach(Files.remove) }
    if arguments.has(Self.prune), !isFull {
      Console.message(
        "alertshot: warning: --prune removes nothing in a narrowed or failed run; run it on files, with no variant flag or --shard"
      )
    }
    func count(_ outcome: SnapshotResult.Outcome) -> String {
      "\(results.count { $0.outcome == outcome }) \(outcome.rawValue)"
    }
    var summary = [count(.passed), count(.failed), count(.recorded)].joined(separator: ", ")
    if !orphans.isEmpty {
      summary +=
        ", \(counted(orphans.count, "orphan"))"
        + (prunes ? " removed" : " (to remove, use --prune in a full run)")
    }
    let lines =
      results.dropFirst(errors).filter { $0.outcome != .passed }.map(\.description)
      + orphans.map { (prunes ? "removed orphan: " : "orphan: ") + $0 }
    try Console.output(lines: lines.map(Console.printable) + [summary])
  }
}
