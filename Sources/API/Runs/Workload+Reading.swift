import AlertShotDocuments
import AlertShotLibC
import AlertShotSpec

extension Workload {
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
    if errors == request.idleGlobs(among: names) {
      names += earlier.names
      errors = request.idleGlobs(among: names)
    }
    return earlier
  }

  mutating func load(_ path: String, wasNamed: Bool) {
    let firstInput = inputs.count
    var parsed: Node?
    do {
      guard let root = try read(path) else { return }
      parsed = root
      guard wasNamed || !Spec.isStyleOrTransition(root, in: view(FilePath.parent(path))) else {
        return
      }
      let spec = try Spec(
        root, name: path == "-" ? "alert" : FilePath.stem(path), folder: FilePath.parent(path),
        overrides: request.overrides, shelf: shelf, view: view, inputs: &inputs)
      for error in spec.failures { note(error) }
      if !spec.failures.isEmpty { guardFiles(namedIn: root, at: path) }
      if request.subjects == .flows, wasNamed, spec.flow == nil, spec.failures.isEmpty {
        throw root.error("this spec has no flow to play; add 'flow', or leave out --flow")
      }
      let entries = request.entries(of: spec)
      names += entries.map(\.variants.base.name)
      for var entry in entries where request.wants(entry.variants.base.name) {
        entry.variants.base.alert.lintRules = request.rules.applied(
          to: entry.variants.base.alert.lintRules)
        sourceFaults += entry.sourceFaults.filter { entry.variants.base.alert.reports($0, in: nil) }
        entry.variants.base.options = entry.variants.base.options.applying(request.options)
        let shared = Entry(entry)
        jobs += entry.variants.indices.map { Job(spec: specs.count, entry: shared, index: $0) }
      }
      warn(of: spec.warnings + spec.sourceDiagnostics.filter { $0.rule == .unresolvedAlert })
      unreadable += spec.unreadable
      sourceFaults += spec.appFaults.filter { spec.lint.reports($0, flags: request.rules) }
      if spec.entries.contains(where: { $0.variants.base.source != nil }) {
        scanningSpecs.insert(specs.count)
      }
      if path == "-", !Spec.scansApp(root) { isPipedScan = scanningSpecs.contains(specs.count) }
      lintSettings.append(spec.lint)
      scanned += spec.scanned
      specs.append(path)
      specInputs.append(Array(inputs[firstInput...]))
    } catch {
      if let parsed { guardFiles(namedIn: parsed, at: path) }
      note(error)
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
