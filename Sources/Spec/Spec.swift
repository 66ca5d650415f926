/// A YAML or JSON file that describes alerts, and the screens to draw them on.
public struct Spec: Sendable {
  package private(set) var document: SpecDocument

  /// Every variant of every alert, in order.
  public var variants: [Variant] { document.entries.flatMap(\.variants) }

  /// The keys that have no effect where they stand. They fail nothing.
  public var warnings: [Diagnostic] { document.warnings }

  /// What `scan` found in the app's source: what it could not read, faulty texts, and alerts that it
  /// could not make out.
  public var sourceDiagnostics: [Diagnostic] { document.facts.map(\.diagnostic) }

  /// Its `flow` in each of its variants, which give the screen, the options and the file's name.
  /// They are those of the first alert that it shows, under the spec's name.
  public var flows: [(flow: Flow, variant: Variant)] {
    guard let flow = document.flow, let script = flow.script else { return [] }
    return flow.variants.map { (script.flow(in: $0), $0) }
  }

  /// The parts of the app that were not read, so that some of its alerts may be missing.
  package var unreadable: [Diagnostic] {
    document.facts.filter { $0.unreadReason != nil }.map(\.diagnostic)
  }

  /// Reads a file. An error names its line and column.
  public init(contentsOf url: URL) throws {
    try self.init(
      whole: Document.read(url.path), name: FilePath.stem(url.path),
      folder: FilePath.parent(url.path))
  }

  /// Reads YAML or JSON text. `name` is the default for its alerts, and its paths start from `folder`.
  public init(text: String, name: String = "alert", folder: URL? = nil) throws {
    try self.init(
      whole: Document.parse(Array(text.utf8), file: name), name: name, folder: folder?.path ?? ".")
  }

  /// Finds the alerts in an app's source, as `alertshot scan` does, with every locale of the app.
  /// For `wrappers`, or for other variants, read a spec that has the key `scan`.
  ///
  /// - Parameters:
  ///   - folder: The app's folder.
  ///   - globs: Paths in it to leave out.
  ///   - samples: The words for run-time values, by their names in the code or by their kinds.
  /// - Throws: An `AlertShotError` if the folder cannot be read, or has no alert.
  public init(scanning folder: URL, excluding globs: [String] = [], samples: [String: String] = [:])
    throws
  {
    let scan: Node = [
      "path": .string(folder.path), "exclude": .array(globs.map(Node.string)),
      "samples": .object(samples.map { ($0.key, .string($0.value)) }),
    ]
    let root: Node = ["style": "ios26", "locale": "all", "scan": scan]
    try self.init(
      whole: root.located(at: FileLocation(file: folder.path)), name: "alert", folder: ".")
  }

  /// An alert that cannot be read is among the document's failures, and the others are kept.
  package init(
    _ root: Node, name: String, folder: String, overrides: Node?, catalogues: CatalogueCache
  ) throws {
    document = try SpecDocument(
      root, name: name, folder: folder, overrides: overrides, catalogues: catalogues,
      rules: Diagnostic.Rule.names)
    guard let flow = document.flow, let script = flow.script else { return }
    do {
      // So that every command, and not only one that plays it, finds a step that cannot be done.
      _ = try FlowPlayer(
        script.flow(in: flow.variants[0]), on: flow.variants[0].screen, fps: nil, hold: 0)
    } catch {
      document.failures.append(AlertShotError(error, at: flow.location))
      document.flow = nil
    }
  }

  private init(whole root: Node, name: String, folder: String) throws {
    try self.init(root, name: name, folder: folder, overrides: nil, catalogues: CatalogueCache())
    if let failure = document.failures.first { throw failure }
  }
}
