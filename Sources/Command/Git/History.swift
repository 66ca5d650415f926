/// One request, read as the files are now and as they were at a revision.
struct History {
  let now: Project
  let earlier: Project
  private let name: String
  private let root: String
  private let trees: [GitTree]

  /// `project` is the request as it was read from the disk. `others` are further paths of the run.
  init(of project: Project, and others: [String] = [], since name: String) throws {
    let request = project.request
    let git = try Git.repository(
      around: (request.operands + others).map { Files.isFolder($0) ? $0 : FilePath.parent($0) } + [
        "."
      ])
    var (then, left) = (GitIndex(), GitIndex())
    try then.add(git.mergeBase(with: name), of: git)
    try left.addSkipped(of: git)
    let (tree, skipped) = (GitTree(then), GitTree(left))
    (self.name, root, trees) = (name, git.folder, [tree, skipped])

    let piped = project.files.filter { $0.path == "-" }
    let operands = request.operands.filter { $0 != "-" }
    if left.names.isEmpty {
      now = project
    } else {
      let cache = CatalogueCache(files: FileSource(SparseCheckout(skipped: skipped)))
      now = try Project(
        request, catalogues: cache, files: piped + SpecFile.all(of: operands, in: cache))
    }
    for (file, spec) in now.specs
    where !file.scansApp && (file.path == "-" || tree.isOnDisk(file.path)) {
      guard spec.document.entries.contains(where: { $0.variants.base.source != nil }) else {
        continue
      }
      throw AlertShotError(
        "what 'scan' printed is the app as it is now, so --since would compare it with itself; have the app scanned on both sides: echo 'scan: FOLDER' | alertshot test - --since \(name)"
      )
    }

    // A spec that is piped, or is new and scans an app, describes the app at any revision.
    let files = FileSource(tree)
    let timeless = now.files.filter { $0.path == "-" || ($0.scansApp && !files.exists($0.path)) }
    let cache = CatalogueCache(files: files)
    let tracked = SpecFile.all(of: operands.filter(files.exists), in: cache).filter { file in
      !files.isFolder(file.path) && !timeless.contains { $0.path == file.path }
    }
    earlier = try Project(request, catalogues: cache, files: timeless + tracked)
  }

  /// Throws if the comparison says nothing. Tables are read late, so call it last.
  func check() throws {
    for tree in trees { try tree.check() }
    guard !trees[0].wasConsulted, !now.jobs.isEmpty || now.files.isEmpty else { return }
    throw AlertShotError(
      "--since: nothing that this run reads is tracked in \(root), so it would be compared with itself; commit the spec, its strings or the app"
    )
  }

  /// One for each thing that could not be read or drawn as it was, with `errors` of the drawing.
  func warnings(and errors: [AlertShotError]) -> [String] {
    let unread = earlier.unreadable.map { AlertShotError($0.message, at: $0.location) }
    let paths = now.paths()
    return (earlier.failures + unread + errors).distinct.map(paths.error).map { error in
      let place = error.location.map { "\(name):\($0): " } ?? ""
      return "what could not be drawn at \(name) counts as added: \(place)\(error.message)"
    }
  }
}
