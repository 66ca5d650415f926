import AlertShotDocuments
import AlertShotLibC
import AlertShotSpec

/// The specs that a run was given, expanded into jobs. A bad spec or alert is set aside with its
/// error, and the others go on.
package struct Workload: Sendable {
  /// What a run is asked to work on, and how.
  package struct Request: Sendable {
    /// Files, folders, or `-` for standard input.
    package var operands: [String]
    /// A mapping of variant keys, which replace those of every spec.
    package var overrides: Node?
    /// Globs for the names of the alerts to work on. With none, all are.
    package var only: [String] = []
    package var rules: RuleSwitches = RuleSwitches()
    package var options: RenderOptions.Changes = RenderOptions.Changes()
    package var threads: Int = Parallel.coreCount
    /// Is given a number of steps, and returns what to call after each.
    package var progress: @Sendable (Int) -> @Sendable () -> Void = { _ in {} }

    package init(operands: [String]) {
      self.operands = operands
    }

    fileprivate func wants(_ name: String) -> Bool {
      only.isEmpty || only.contains(where: name.matches(glob:))
    }
  }

  /// One variant to work on.
  package struct Job: Sendable {
    /// Which spec it came from.
    let spec: Int
    let entry: Entry
    let index: Int

    package var variant: Variant { entry.value.variants[index] }
    var location: FileLocation { entry.value.location }
  }

  /// Shared by its jobs, since an entry is large.
  final class Entry: Sendable {
    let value: Spec.Entry

    init(_ value: Spec.Entry) {
      self.value = value
    }
  }

  package let request: Request
  let shelf: CatalogueShelf
  package private(set) var jobs: [Job] = []
  package private(set) var errors: [AlertShotError] = []
  /// What is odd about the specs themselves, and fails nothing.
  package private(set) var warnings: [Diagnostic] = []
  /// Guards the inputs, and all else that is not ours.
  private(set) var outputs = Outputs()
  /// The paths of the specs that were read, by `Job.spec`.
  private(set) var specs: [String] = []
  /// Every file and folder that was used or looked for.
  private(set) var inputs: [String] = []
  /// The source files and folders that scans looked at.
  private(set) var scanned: [String] = []
  /// The faults in the texts of that source.
  private(set) var sourceFaults: [Diagnostic] = []
  /// What the top level of each spec says under `lint`.
  private(set) var lintSettings: [LintSettings] = []
  /// Those of all the alerts that were read, whatever `only` leaves out.
  private var names: [String] = []
  /// The files that each spec was made from, by `Job.spec`.
  private(set) var specInputs: [[String]] = []
  /// Files in a folder that were passed over as styles or transitions.
  private(set) var includedFiles: [String] = []
  /// The spec from standard input, which can be read only once.
  private var piped: Node?
  /// Where each file is read from.
  private var view: @Sendable (String) -> String = { $0 }

  /// `shelf` keeps the catalogues that are read, for all the specs.
  package init(_ request: Request, shelf: CatalogueShelf = CatalogueShelf()) throws {
    self.shelf = shelf
    self.request = request
    var seen: Set<Files.Identity> = []
    for operand in request.operands {
      let isFolder = Files.isFolder(operand)
      if isFolder { inputs.append(operand) }
      do {
        for path in isFolder ? try SpecFolder.specs(in: operand) : [operand]
        where Files.stamp(path).map({ seen.insert($0.identity).inserted }) ?? true {
          load(path, wasNamed: !isFolder)
        }
      } catch {
        note(error)
      }
      try Limits.checkVariants(count: jobs.count)
    }
    if errors.isEmpty { errors = idleGlobs }
    if jobs.isEmpty, errors.isEmpty, !request.operands.isEmpty {
      note(AlertShotError("these are styles or transitions, and none is a spec; name a spec"))
    }
    outputs = Outputs(inputs: inputs)
  }

  /// The same request, over the files as `view` has them. A spec that it lacks gives nothing,
  /// unless that spec is piped or scans an app: those describe the app at any revision.
  /// `only` may then match the alerts of either.
  mutating func asItWas(through view: @escaping @Sendable (String) -> String) throws -> Workload {
    var request = request
    request.operands = []
    var earlier = try Workload(request)
    earlier.errors = []
    earlier.piped = piped
    earlier.view = view
    let listed = self.request.operands.filter(Files.isFolder).flatMap { folder in
      ((try? SpecFolder.specs(in: view(folder))) ?? []).map {
        FilePath.join(folder, FilePath.name($0))
      }
    }
    var seen: Set<String> = []
    for path in specs + listed where seen.insert(Files.resolved(path)).inserted {
      earlier.load(path, wasNamed: specs.contains(path))
    }
    if errors == idleGlobs {
      names += earlier.names
      errors = idleGlobs
    }
    return earlier
  }

  /// Throws if two jobs would write one file.
  func checkNames() throws {
    try FileName.checkCollisions(
      jobs.map { job in
        let variant = job.variant
        return (variant.fileStem, variant.title, job.location)
      })
  }

  /// The results of `work`, for the alerts in which it never failed. It is given the threads that
  /// it may use itself.
  mutating func run<Value: Sendable>(_ work: @Sendable (Job, _ threads: Int) throws -> Value) throws
    -> [(job: Job, value: Value)]
  {
    let jobs = jobs
    let share = max(1, request.threads / max(1, jobs.count))
    let advance = request.progress(jobs.count)
    let results = try Parallel.map(jobs.count, jobs: request.threads) { index in
      defer { advance() }
      return Result { try work(jobs[index], share) }
    }
    var failed: Set<ObjectIdentifier> = []
    for case (let job, .failure(let error)) in zip(jobs, results) {
      // A broken file of a catalogue costs only the variants that read it.
      let file = AlertShotError(error).location?.file ?? ""
      if CatalogueSearch.isCatalogue(file) || failed.insert(ObjectIdentifier(job.entry)).inserted {
        note(error, at: job.location)
      }
    }
    let done = zip(jobs, results).compactMap { job, result in
      failed.contains(ObjectIdentifier(job.entry)) ? nil : (try? result.get()).map { (job, $0) }
    }
    self.jobs = done.map(\.0)
    return done
  }

  /// The findings of all the variants, with each fault of a file only once. Notes become warnings.
  mutating func collect(_ reports: [Finding.Report]) -> [Finding] {
    warn(of: reports.flatMap(\.notes))
    var seen: Set<FileLocation?> = []
    return reports.flatMap(\.findings).filter {
      !$0.isAboutFile || seen.insert($0.diagnostic.location).inserted
    }
  }

  mutating func warn(of found: [Diagnostic]) {
    for warning in found where !warnings.contains(warning) { warnings.append(warning) }
  }

  package mutating func note(_ error: any Error, at location: FileLocation? = nil) {
    let error = AlertShotError(error, at: location)
    if !errors.contains(error) { errors.append(error) }
  }

  private mutating func load(_ path: String, wasNamed: Bool) {
    let firstInput = inputs.count
    var parsed: Node?
    do {
      guard let root = try read(path) else { return }
      parsed = root
      guard wasNamed || !Spec.isIncludedFile(root) else { return includedFiles.append(path) }
      let spec = try Spec(
        root, name: path == "-" ? "alert" : FilePath.stem(path), folder: FilePath.parent(path),
        overrides: request.overrides, shelf: shelf, view: view, inputs: &inputs)
      for error in spec.failures { note(error) }
      if !spec.failures.isEmpty { guardFiles(namedIn: root, at: path) }
      names += spec.entries.map(\.variants.base.name)
      for var entry in spec.entries where request.wants(entry.variants.base.name) {
        entry.variants.base.alert.lintRules = request.rules.applied(
          to: entry.variants.base.alert.lintRules)
        sourceFaults += entry.sourceFaults.filter { entry.variants.base.alert.reports($0, in: nil) }
        entry.variants.base.options = entry.variants.base.options.applying(request.options)
        let shared = Entry(entry)
        jobs += entry.variants.indices.map { Job(spec: specs.count, entry: shared, index: $0) }
      }
      warn(of: spec.warnings + spec.sourceDiagnostics.filter { $0.rule == .unresolvedAlert })
      lintSettings.append(spec.lint)
      scanned += spec.scanned
      specs.append(path)
      specInputs.append(Array(inputs[firstInput...]))
    } catch {
      if let parsed { guardFiles(namedIn: parsed, at: path) }
      note(error)
    }
  }

  private var idleGlobs: [AlertShotError] {
    request.only.distinct.filter { glob in !names.contains { $0.matches(glob: glob) } }.map {
      glob in
      let nearest = Suggestion.nearest(to: glob, in: names) ?? names.first { $0.contains(glob) }
      let cure =
        nearest.map { "did you mean '\($0)'?" }
        ?? names.first.map { "give a name such as '\($0)', or a glob" } ?? "name a spec"
      return AlertShotError("--only: no alert's name matches '\(glob.prefix(120))'; \(cure)")
    }
  }

  /// Where the reading stopped early, any word of the spec may name one of its files.
  private mutating func guardFiles(namedIn root: Node, at path: String) {
    inputs += root.scalars.map { FilePath.join(FilePath.parent(path), $0) }
      .filter { Files.stamp($0)?.isRegular == true }
  }

  /// `nil` for a spec that the view lacks.
  private mutating func read(_ path: String) throws -> Node? {
    guard path == "-" else {
      inputs.append(path)
      let seen = view(path)
      guard seen != path, !Files.exists(seen) else { return try Document.read(seen) }
      let root = try Document.read(path)
      return Spec.scansApp(root) ? root : nil
    }
    piped =
      try piped
      ?? Document.parse(
        Files.read(descriptor: STDIN_FILENO, name: "stdin", limit: Limits.specBytes, kind: "spec"),
        file: "stdin")
    return piped
  }
}

extension Node {
  fileprivate var scalars: [String] {
    text.map { [$0] } ?? (items ?? members?.map(\.value) ?? []).flatMap(\.scalars)
  }
}
