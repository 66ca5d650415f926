/// A file that an operand stands for, parsed and not yet read as a spec.
struct SpecFile: Sendable {
  /// `-` for standard input.
  let path: String
  let root: Result<Node, any Error>
  /// Whether the user named it, and not only its folder.
  var isNamed = true

  var folder: String { FilePath.parent(path) }
  var scansApp: Bool { (try? root.get())?.member("scan") != nil }

  /// Each file comes once, however it is spelled. A folder that has none gives a failure.
  static func all(of operands: [String], in files: FileSource) -> [SpecFile] {
    var seen: Set<Files.Identity> = []
    return operands.distinct.flatMap { operand in
      guard files.isFolder(operand) else { return [SpecFile(operand, in: files)] }
      do {
        return try all(in: operand, of: files)
      } catch {
        return [SpecFile(path: operand, root: .failure(error))]
      }
    }.filter { file in files.stamp(file.path).map { seen.insert($0.identity).inserted } ?? true }
  }

  /// A file that is too broken to tell may be a spec.
  func kind(_ catalogues: CatalogueCache) -> DocumentKind {
    (try? root.get()).map { DocumentKind($0, in: folder, catalogues: catalogues) } ?? .spec
  }

  static func all(in folder: String, of files: FileSource) throws -> [SpecFile] {
    let paths = try files.list(folder).filter {
      ["yaml", "yml", "json"].contains(FilePath.suffix($0))
    }
    .map { FilePath.join(folder, $0) }.filter { !files.isFolder($0) && !isOutput($0) }
    guard !paths.isEmpty else {
      throw AlertShotError(
        "this folder has no .yaml or .json files; name a spec, or a folder of them", file: folder)
    }
    files.tree.prefetch(paths)
    return paths.map { SpecFile(path: $0, root: SpecFile($0, in: files).root, isNamed: false) }
  }

  /// What a run wrote is no input, or the next could not replace it.
  private static func isOutput(_ path: String) -> Bool {
    Baseline.isOne(path)
      || FilePath.suffix(path) == "json"
        && (FrameFolder.isManifest(path) || FileMark(of: path) != .none)
  }
}

extension SpecFile {
  private init(_ path: String, in files: FileSource) {
    self.path = path
    root = Result {
      guard path == "-" else { return try Document.read(path, in: files) }
      return try Document.parse(
        Files.read(descriptor: STDIN_FILENO, name: "stdin", limit: Limits.specBytes, kind: "spec"),
        file: "stdin")
    }
  }
}
