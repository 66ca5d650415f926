/// What the reading of one spec shares: where its paths start from, and what it has warned of.
final class SpecContext {
  let catalogues: CatalogueCache
  /// The names of the lint rules.
  let rules: [String]
  private(set) var warnings: Set<Diagnostic> = []
  private var folder: String
  private var openFiles: [Files.Identity?] = []
  /// The styles and transitions read so far, by path.
  private var included: [String: Any] = [:]

  init(folder: String = ".", catalogues: CatalogueCache = CatalogueCache(), rules: [String] = []) {
    self.folder = folder
    self.catalogues = catalogues
    self.rules = rules
  }

  var files: FileSource { catalogues.files }

  /// Opens a file that the spec names. An error about the file as a whole is reported at the
  /// spec's line, since that is usually where the cure is.
  func open<Value>(_ typed: String, with body: (String) throws -> Value) throws -> Value {
    guard !typed.hasPrefix("http://"), !typed.hasPrefix("https://") else {
      throw AlertShotError("nothing is read from the network; save the file and give its path")
    }
    let path =
      typed.hasPrefix("~/")
      ? URL.homeDirectory.path + typed.dropFirst()
      : typed == "." && !folder.isEmpty ? folder : FilePath.join(folder, typed)
    do {
      return try body(path)
    } catch let error as AlertShotError where error.location?.line == nil {
      let cure = typed.contains("\\") ? ", in which folders are separated by /" : ""
      throw AlertShotError(error.kind, "\(error.location?.file ?? path): \(error.message)\(cure)")
    }
  }

  /// Warns of those keys of `node` that have no effect.
  func warn(of unused: UnusedReasons, in node: Node) {
    for case (let name, let reason?) in unused {
      guard let place = node.keyLocation(name) else { continue }
      warnings.insert(Diagnostic(unusedKey: name, reason, at: place))
    }
  }

  /// Whether `text` is meant as a path rather than as a name.
  func isPath(_ text: String) -> Bool {
    let suffix = FilePath.suffix(text)
    let hasSuffix =
      suffix.first?.isLetter == true && suffix.allSatisfy { $0.isLetter || $0.isNumber }
    return hasSuffix || (text.contains("/") && !text.contains("("))
  }

  /// Reads a style or a transition from a file of its own, whose paths start from that file.
  func include<Value>(_ typed: String, read: (Node, _ stem: String) throws -> Value) throws -> Value
  {
    try open(typed) { path in
      if let value = included[path] as? Value { return value }
      let identity = files.stamp(path)?.identity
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
      let node = try Document.read(path, in: files)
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
}
