import AlertShotSpec

/// The specs that a run was given, expanded into jobs. A bad spec or alert is set aside with its
/// error, and the others go on.
package struct Workload: Sendable {
  package let request: Request
  let shelf: CatalogueShelf
  package internal(set) var jobs: [Job] = []
  package internal(set) var errors: [AlertShotError] = []
  /// What is odd about the specs themselves, and fails nothing.
  package internal(set) var warnings: [Diagnostic] = []
  /// Guards the inputs, and all else that is not ours.
  private(set) var outputs = Outputs()
  /// The paths of the specs that were read, by `Job.spec`.
  var specs: [String] = []
  /// Every file and folder that was used or looked for.
  var inputs: [String] = []
  /// The source files and folders that scans looked at.
  var scanned: [String] = []
  /// The faults in the texts of that source.
  var sourceFaults: [Diagnostic] = []
  /// What the top level of each spec says under `lint`.
  var lintSettings: [LintSettings] = []
  /// Those of all the alerts that were read, whatever `only` leaves out.
  var names: [String] = []
  /// The files that each spec was made from, by `Job.spec`.
  var specInputs: [[String]] = []
  /// The parts of apps that were not read, whether or not `unreadable-source` is turned off.
  var unreadable: [Diagnostic] = []
  /// The specs whose alerts were found in an app's source, by `Job.spec`.
  var scanningSpecs: Set<Int> = []
  /// Whether standard input is what `scan` printed.
  var isPipedScan = false
  /// The spec from standard input, which can be read only once.
  var piped: Node?
  /// Where each file is read from.
  var view: @Sendable (String) -> String = { $0 }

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
    if errors.isEmpty { errors = request.idleGlobs(among: names) }
    if jobs.isEmpty, errors.isEmpty, unread.isEmpty, !request.operands.isEmpty {
      note(
        AlertShotError(
          specs.isEmpty
            ? "these are styles or transitions, and none is a spec; name a spec"
            : !unreadable.isEmpty
              ? "no alert was found in what could be read; mend the app's source"
              : "none of these specs has a flow; add 'flow' to one"))
    }
    outputs = Outputs(inputs: inputs)
  }

  /// The findings of `unreadable-source`.
  package var unread: [Diagnostic] { sourceFaults.filter { $0.rule == .unreadableSource }.distinct }

  /// For the output that leaves the machine.
  package var paths: RepositoryPaths {
    RepositoryPaths(around: request.operands.filter { $0 != "-" } + scanned.prefix(1))
  }

  /// The findings of all the variants, with each fault of a file only once.
  func collect(_ reports: [Finding.Report]) -> [Finding] {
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
}
