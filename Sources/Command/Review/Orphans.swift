/// The goldens that no spec uses, and what a run did about them. A golden is in use if the run
/// claims it, or if any spec beside those of the run does when no flag narrows it.
struct Orphans: Sendable {
  private(set) var removed: [String] = []
  private(set) var kept: [String] = []
  /// Those of `kept` whose alert or language a scanned app no longer has.
  private(set) var vanished: [String] = []
  /// Why a run that was asked to prune did not, with the cure.
  private(set) var obstacles: [String] = []

  init() {}

  /// `isDrawn` says that every spec was read and every variant drawn.
  init(in folders: [SnapshotFolder], after run: TestRun, of project: Project, isDrawn: Bool) throws
  {
    let request = project.request
    let isFull =
      run.shard == nil && request.overrides == nil && request.only.isEmpty && isDrawn
      && !request.operands.contains("-")
    if run.prunes, !isFull {
      obstacles.append(
        "--prune removes nothing in a narrowed or failed run; run it on files, with no variant "
          + "flag, --only or --shard")
    }
    guard isDrawn, request.only.isEmpty else { return }
    let neighbours: Project?
    do {
      neighbours = try Self.neighbours(of: project)
      if let unread = (project.unreadable + (neighbours?.unreadable ?? [])).first {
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
    let own = run.subjects(of: project)
    let users = Dictionary(grouping: own + (neighbours.map(run.subjects) ?? [])) {
      Files.stamp($0.folder)?.identity
    }
    let scanned = Set(zip(project.jobs, own).filter { $0.0.variant.source != nil }.map(\.1.folder))
    for folder in folders.sorted(by: { $0.path < $1.path }) {
      let subjects = users[Files.stamp(folder.path)?.identity, default: []].map(\.subject)
      let earlier = kept.count
      try settle(
        folder, keeping: Set(subjects.flatMap(\.cases).map(\.stem)), prunes: run.prunes && isFull)
      guard scanned.contains(folder.path) else { continue }
      // Other flags than this run's may have recorded further variants of a live alert.
      let live =
        project.request.overrides == nil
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
    guard let foreignFile = leftovers.foreignFile else {
      try folder.prune(leftovers)
      removed += leftovers.orphans
      return
    }
    kept += leftovers.orphans
    obstacles.append(
      "--prune removes nothing from \(folder.path), because \(foreignFile) cannot be shown to be a "
        + "golden; move or delete it, or give the goldens a folder of their own")
  }

  /// Every spec in the folders of the run's own, unless the run has them all just as they are.
  /// Throws if there is one that cannot be read.
  private static func neighbours(of project: Project) throws -> Project? {
    guard project.request.overrides != nil || project.specs.contains(where: \.file.isNamed) else {
      return nil
    }
    let homes = project.specs.filter { $0.file.path != "-" }.map(\.file.folder).distinct
    let files = (homes.isEmpty ? ["."] : homes).flatMap {
      (try? SpecFile.all(in: $0, of: project.catalogues.files)) ?? []
    }
    let neighbours = try Project(
      Request(operands: []), catalogues: project.catalogues, files: files)
    if let error = neighbours.failures.first { throw error }
    return neighbours
  }
}
