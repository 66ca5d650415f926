import AlertShotDocuments
import AlertShotKit
import AlertShotLibC
import AlertShotScan

/// Where a spec's paths start from, and which files it has used.
final class SpecContext {
  /// Every file that the spec names, whether or not it could be read.
  private(set) var inputs: [String] = []
  private(set) var warnings: Set<Diagnostic> = []
  /// Where the file at a path is to be read from.
  var view: (String) -> String = { $0 }
  private var folder: String
  private var openFiles: [Files.Identity?] = []
  let shelf: CatalogueShelf
  private var catalogueFiles: Set<String> = []
  /// The styles and transitions read so far, by path.
  private var included: [String: Any] = [:]

  init(folder: String, shelf: CatalogueShelf = CatalogueShelf()) {
    self.shelf = shelf
    self.folder = folder
  }

  /// Opens a file that the spec names. An error about the file as a whole is reported at the
  /// spec's line, since that is usually where the cure is.
  func open<Value>(_ typed: String, with body: (String) throws -> Value) throws -> Value {
    guard !typed.hasPrefix("http://"), !typed.hasPrefix("https://") else {
      throw AlertShotError("nothing is read from the network; save the file and give its path")
    }
    let path = view(resolve(typed))
    inputs.append(path)
    do {
      return try body(path)
    } catch let error as AlertShotError where error.location?.line == nil {
      throw AlertShotError(error.kind, "\(error.location?.file ?? path): \(error.message)")
    }
  }

  /// Notes files that the spec reaches through one that it names.
  func use(_ files: [String]) { inputs += files }

  /// Warns of those keys of `node` that have no effect.
  func warn(of idle: Idleness, in node: Node) {
    for case (let name, let reason?) in idle {
      guard let place = node.keyLocation(name) else { continue }
      warnings.insert(Diagnostic(idleKey: name, reason, at: place))
    }
  }

  /// Whether `text` is meant as a path rather than as a name.
  func isPath(_ text: String) -> Bool {
    let suffix = FilePath.suffix(text)
    let hasSuffix =
      suffix.first?.isLetter == true && suffix.allSatisfy { $0.isLetter || $0.isNumber }
    return hasSuffix || (text.contains("/") && !text.contains("("))
  }

  func catalog(_ source: CatalogueSource) throws -> StringCatalog {
    guard let typed = source.path else {
      throw AlertShotError("'strings' needs a path; add 'path'")
    }
    return try open(typed) { path in
      let catalog = try StringCatalog(
        path: path, table: source.table, sourceLanguage: source.sourceLanguage,
        format: source.format ?? .localized, shelf: shelf)
      inputs += catalog.files.filter { catalogueFiles.insert($0).inserted }
      return catalog
    }
  }

  func scan(_ typed: String, options: Scan.Options) throws -> Scan {
    // The folder is no input of the pictures, which depend on the alerts that are found in it.
    let earlier = inputs
    let scan = try open(typed) { try Scan(path: $0, options: options, shelf: shelf) }
    inputs = earlier
    return scan
  }

  /// Reads a style or a transition from a file of its own, whose paths start from that file.
  func include<Value>(_ typed: String, read: (Node, _ stem: String) throws -> Value) throws -> Value
  {
    try open(typed) { path in
      if let value = included[path] as? Value { return value }
      let identity = Files.stamp(path)?.identity
      guard !openFiles.contains(identity) else {
        throw AlertShotError(
          .pastLimit,
          "this file extends itself, which is past the limit of nesting 32 deep; extend a built-in instead"
        )
      }
      guard openFiles.count < Limits.nesting else {
        throw AlertShotError(
          .pastLimit, "these files are past the limit of nesting 32 deep; merge some of them")
      }
      let node = try Document.read(path)
      openFiles.append(identity)
      defer { openFiles.removeLast() }
      let value = try starting(from: FilePath.parent(path)) { try read(node, FilePath.stem(path)) }
      included[path] = value
      return value
    }
  }

  func starting<Value>(from other: String, _ body: () throws -> Value) rethrows -> Value {
    let outer = folder
    folder = other
    defer { folder = outer }
    return try body()
  }

  private func resolve(_ typed: String) -> String {
    if typed.hasPrefix("~/"), let home = getenv("HOME") {
      return String(cString: home) + typed.dropFirst()
    }
    let path = FilePath.join(folder, typed)
    // A spec written on Windows separates folders with backslashes.
    let slashed = FilePath.join(folder, String(typed.map { $0 == "\\" ? "/" : $0 }))
    return Files.exists(path) || !Files.exists(slashed) ? path : slashed
  }
}
