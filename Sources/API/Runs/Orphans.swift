import AlertShotSnapshots

/// The goldens that no spec uses, and what a run did about them. A golden is in use if the run
/// claims it, or if any spec beside those of the run does when no flag narrows it.
package struct Orphans: Sendable {
  package private(set) var removed: [String] = []
  package private(set) var kept: [String] = []
  /// Those of `kept` whose alert or language a scanned app no longer has.
  private(set) var vanished: [String] = []
  /// Why a run that was asked to prune did not, with the cure.
  package private(set) var obstacles: [String] = []

  init() {}

  init(in folders: [SnapshotFolder], after run: GoldenRun, of workload: Workload) throws {
    let isFull =
      run.shard == nil && workload.request.overrides == nil && workload.request.only.isEmpty
      && workload.errors.isEmpty
      && !workload.specs.contains("-")
    if run.prunes, !isFull {
      obstacles.append(
        "--prune removes nothing in a narrowed or failed run; run it on files, with no variant "
          + "flag, --only or --shard")
    }
    guard workload.errors.isEmpty, workload.request.only.isEmpty else { return }
    let neighbours: Workload
    do {
      neighbours = try Self.neighbours(of: workload)
      if let unread = (workload.unreadable + neighbours.unreadable).first {
        throw AlertShotError(unread.message, at: unread.location)
      }
    } catch {
      let place = AlertShotError(error).location?.file ?? "the specs beside these"
      guard run.prunes else { return }
      obstacles.append(
        "--prune removes nothing while \(place) cannot be read, since any golden may be its own; "
          + "mend it, or leave it out")
      return
    }
    // One folder may be spelled in several ways.
    let users = Dictionary(grouping: run.subjects(of: workload) + run.subjects(of: neighbours)) {
      Files.stamp($0.folder)?.identity
    }
    let scanned = Set(
      zip(workload.jobs, run.subjects(of: workload)).filter {
        workload.scanningSpecs.contains($0.0.spec)
      }.map(\.1.folder))
    for folder in folders.sorted(by: { $0.path < $1.path }) {
      let subjects = users[Files.stamp(folder.path)?.identity, default: []].map(\.subject)
      let earlier = kept.count
      try settle(
        folder, keeping: Set(subjects.flatMap(\.cases).map(\.stem)), prunes: run.prunes && isFull)
      guard scanned.contains(folder.path) else { continue }
      // Other flags than this run's may have recorded further variants of a live alert.
      let live =
        workload.request.overrides == nil
        ? [] : Set(subjects.map { FileName.stem(name: $0.alertName, values: []) + "." })
      vanished += kept[earlier...].filter { !live.contains(where: FilePath.name($0).hasPrefix) }
    }
  }

  private mutating func settle(_ folder: SnapshotFolder, keeping stems: Set<String>, prunes: Bool)
    throws
  {
    let leftovers = try folder.leftovers(keeping: stems)
    guard prunes else {
      kept += leftovers.orphans
      return
    }
    guard let stranger = leftovers.stranger else {
      try folder.prune(leftovers)
      removed += leftovers.orphans
      return
    }
    kept += leftovers.orphans
    obstacles.append(
      "--prune removes nothing from \(folder.path), because \(stranger) cannot be shown to be a "
        + "golden; move or delete it, or give the goldens a folder of their own")
  }

  /// Every spec in the folders of the run's own. Throws if there is one that cannot be read.
  private static func neighbours(of workload: Workload) throws -> Workload {
    let homes = Set(workload.specs.filter { $0 != "-" }.map(FilePath.parent)).sorted()
    let neighbours = try Workload(
      Workload.Request(operands: homes.isEmpty ? ["."] : homes), shelf: workload.shelf)
    // An error about a folder says only that it has no specs.
    if let error = neighbours.errors.first(where: {
      $0.location.map { !Files.isFolder($0.file) } == true
    }) {
      throw error
    }
    return neighbours
  }
}
