import AlertShotSnapshots

/// The goldens that no spec uses, and what a run did about them. A golden is in use if the run
/// claims it, or if any spec beside those of the run does when no flag narrows it.
package struct Orphans: Sendable {
  package private(set) var removed: [String] = []
  package private(set) var kept: [String] = []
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
    } catch {
      let place = AlertShotError(error).location?.file ?? "the specs beside these"
      guard run.prunes else { return }
      obstacles.append(
        "--prune removes nothing while \(place) cannot be read, since any golden may be its own; "
          + "mend it, or move it out of the specs' folder")
      return
    }
    // One folder may be spelled in several ways.
    let users = Dictionary(grouping: run.subjects(of: workload) + run.subjects(of: neighbours)) {
      Files.stamp($0.folder)?.identity
    }
    for folder in folders.sorted(by: { $0.path < $1.path }) {
      let cases = users[Files.stamp(folder.path)?.identity, default: []].flatMap(\.subject.cases)
      try settle(folder, keeping: Set(cases.map(\.stem)), prunes: run.prunes && isFull)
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
    // A spec with a stray `extends` looks like a style, until it is read as one.
    for path in neighbours.includedFiles { try Spec.checkIncludedFile(path) }
    return neighbours
  }
}
