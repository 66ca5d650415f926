/// The specs that a run was given, expanded into jobs. A bad spec or alert is set aside with its
/// error, and the others go on.
struct Project: Sendable {
  typealias Member = (file: SpecFile, spec: Spec)

  let request: Request
  let catalogues: CatalogueCache
  /// Guards the inputs, and all else that is not ours.
  let outputs: Outputs
  let files: [SpecFile]
  /// Those of the files that could be read as specs.
  let specs: [Member]
  let jobs: [Job]
  /// Why a spec or an alert could not be read.
  let failures: [AlertShotError]
  /// The findings about scanned apps' source that no setting turns off.
  let sourceFindings: [Diagnostic]
  /// Those of all the alerts that were read, whatever `only` leaves out.
  let names: [String]

  /// `files` are those of the request's operands, unless they are given.
  init(_ request: Request, catalogues: CatalogueCache = CatalogueCache(), files: [SpecFile]? = nil)
    throws
  {
    var specs: [Member] = []
    var jobs: [Job] = []
    var failures: [AlertShotError] = []
    var findings: [Diagnostic] = []
    var names: [String] = []
    self.files = files ?? SpecFile.all(of: request.operands, in: catalogues)
    for file in self.files where file.isNamed || file.kind(catalogues) != .supporting {
      let (read, errors) = Self.read(file, for: request, catalogues: catalogues)
      failures += errors
      guard let spec = read else { continue }
      specs.append((file, spec))
      let entries = request.entries(of: spec.document)
      names += entries.map(\.variants.base.name)
      for entry in entries where request.wants(entry.variants.base.name) {
        let lint = entry.variants.base.alert.lint
        findings += entry.facts.compactMap { lint.reported($0.diagnostic) }
        jobs += Job.all(of: entry, in: file.folder)
      }
      var lint = spec.document.lint
      lint.switches.append(request.rules)
      findings += spec.document.looseFacts.compactMap { lint.reported($0.diagnostic) }
      try Limits.variants.check(jobs.count)
    }
    (self.request, self.catalogues, self.specs, self.jobs, self.names) = (
      request, catalogues, specs, jobs, names
    )
    (self.failures, sourceFindings) = (failures.distinct, findings.distinct)
    outputs = Outputs(inputs: catalogues.files)
  }

  /// The failures or, with none, why the request has nothing to work on.
  var errors: [AlertShotError] { errors(among: names) }

  /// `names` are all that `only` may match.
  func errors(among names: [String]) -> [AlertShotError] {
    guard failures.isEmpty else { return failures }
    let unmatched = request.unmatchedGlobs(among: names)
    guard unmatched.isEmpty, request.only.isEmpty, jobs.isEmpty, unread.isEmpty,
      !request.operands.isEmpty
    else { return unmatched }
    let reason =
      specs.isEmpty
      ? "these are styles or transitions, and none is a spec; name a spec"
      : unreadable.isEmpty
        ? "none of these specs has a flow; add 'flow' to one"
        : "no alert was found in what could be read; mend the app's source"
    return [AlertShotError(reason)]
  }

  /// What is odd about the specs themselves, and fails nothing.
  var warnings: [Diagnostic] {
    specs.flatMap { $1.warnings + $1.sourceDiagnostics.filter { $0.rule == .unresolvedAlert } }
      .distinct
  }

  /// The findings of `unreadable-source`.
  var unread: [Diagnostic] { sourceFindings.filter { $0.rule == .unreadableSource } }

  /// The parts of apps that were not read, whether or not `unreadable-source` is turned off.
  var unreadable: [Diagnostic] { specs.flatMap(\.spec.unreadable) }

  /// For the output that leaves the machine. `others` are further paths that the user gave.
  func paths(and others: [String] = []) -> RepositoryPaths {
    RepositoryPaths(
      around: request.operands.filter { $0 != "-" }
        + specs.compactMap(\.spec.document.app?.folder) + others)
  }

  private static func read(_ file: SpecFile, for request: Request, catalogues: CatalogueCache) -> (
    Spec?, [AlertShotError]
  ) {
    do {
      let root = try file.root.get()
      let spec = try Spec(
        root, name: file.path == "-" ? "alert" : FilePath.stem(file.path), folder: file.folder,
        overrides: request.overrides, catalogues: catalogues)
      let failures = spec.document.failures
      if request.subjects == .flows, file.isNamed, spec.document.flow == nil, failures.isEmpty {
        throw root.error("this spec has no flow to play; add 'flow', or leave out --flow")
      }
      if !failures.isEmpty { guardFiles(namedIn: file, of: catalogues.files) }
      return (spec, failures)
    } catch {
      guardFiles(namedIn: file, of: catalogues.files)
      return (nil, [AlertShotError(error)])
    }
  }

  /// Where the reading stopped early, any word of the spec may name one of its files.
  private static func guardFiles(namedIn file: SpecFile, of files: FileSource) {
    func words(of node: Node) -> [String] {
      node.text.map { [$0] } ?? node.children.flatMap(words)
    }
    for word in (try? file.root.get()).map(words) ?? [] {
      let path = FilePath.join(file.folder, word)
      if files.tree.stamp(path)?.isRegular == true { files.noteInput(path) }
    }
  }
}
