/// The files of a revision, under their usual paths. Each is read from git when it is asked for,
/// and nothing is written.
final class GitTree: FileTree {
  private struct State {
    var index: GitIndex
    /// Paths as they were asked for, and where their links lead.
    var resolved: [String: String] = ["/": "/"]
    var blobs: [GitIndex.Blob: [UInt8]] = [:]
    var failure: (any Error)?
    var wasConsulted = false
  }

  private let state: Locked<State>
  private let working = Files.resolved(".")
  /// Tells its files from those of the disk and of other revisions.
  private let number = UInt64.random(in: 0...UInt64.max)

  init(_ index: GitIndex) {
    state = Locked(State(index: index))
  }

  /// Whether any file was asked for of which git knows the earlier state.
  var wasConsulted: Bool { state.withLock { $0.wasConsulted } }

  /// Throws if git has failed. A reader would take that for a missing file, and so for a change.
  func check() throws {
    if let failure = state.withLock({ $0.failure }) { throw failure }
  }

  func isOnDisk(_ path: String) -> Bool { find(path)?.entry == .onDisk }

  func stamp(_ path: String) -> Files.Stamp? {
    guard let (real, entry) = find(path) else { return nil }
    guard entry != .onDisk else { return Files.stamp(real) }
    return Files.Stamp(
      tree: number, number: state.withLock { $0.index.number(of: real) }, isFolder: entry == .folder
    )
  }

  func list(_ folder: String) throws -> [String] {
    switch find(folder) {
    case (let real, .onDisk)?: return try Files.list(real)
    case (let real, .folder)?:
      return state.withLock { state in
        let names = state.index.names[real, default: []].sorted()
        fetch(
          names.compactMap {
            if case .link(let blob) = state.index[FilePath.join(real, $0)] { blob } else { nil }
          }, in: &state)
        return names
      }
    default: throw Files.failure("cannot list this folder", folder, code: ENOENT)
    }
  }

  func read(_ path: String, limit: Int, kind: String) throws -> [UInt8] {
    let found = find(path)
    if case (let real, .onDisk)? = found { return try Files.read(real, limit: limit, kind: kind) }
    guard case .file(let blob) = found?.entry else {
      throw Files.failure("cannot read this \(kind)", path, code: found == nil ? ENOENT : EISDIR)
    }
    let bytes = state.withLock { state in
      fetch([blob], in: &state)
      return state.blobs.removeValue(forKey: blob) ?? []
    }
    try check()
    guard bytes.count <= limit else { throw Files.tooLarge(path, limit: limit, kind: kind) }
    return bytes
  }

  func prefetch(_ paths: [String]) {
    let blobs = paths.compactMap { if case .file(let blob) = find($0)?.entry { blob } else { nil } }
    state.withLock { fetch(blobs, in: &$0) }
  }

  private func find(_ path: String) -> (real: String, entry: GitIndex.Entry)? {
    state.withLock { state in
      var links = 0
      let real = resolve(FilePath.join(working, path), links: &links, in: &state)
      let entry = real.flatMap { state.index[$0] }
      state.wasConsulted = state.wasConsulted || ![.onDisk, .folder].contains(entry)
      return real.flatMap { real in entry.map { (real, $0) } }
    }
  }

  /// Follows links as they were then, up to as many as the system does.
  private func resolve(_ path: String, links: inout Int, in state: inout State) -> String? {
    if let known = state.resolved[path] { return known }
    guard links < 40, let parent = resolve(FilePath.parent(path), links: &links, in: &state) else {
      return nil
    }
    let name = FilePath.name(path)
    var real: String? =
      name == "." ? parent : name == ".." ? FilePath.parent(parent) : FilePath.join(parent, name)
    var destination: String?
    switch real.flatMap({ state.index[$0] }) {
    case nil: real = nil
    case .onDisk: destination = real.flatMap(Files.destination)
    case .link(let blob):
      fetch([blob], in: &state)
      destination = state.blobs[blob].map { String(decoding: $0, as: UTF8.self) }
    case .submodule(let commit):
      do {
        try state.index.addSubmodule(at: FilePath.join(parent, name), commit: commit)
      } catch {
        state.failure = error
      }
    case .file, .folder: break
    }
    if let destination {
      links += 1
      real = resolve(FilePath.join(parent, destination), links: &links, in: &state)
    }
    state.resolved[path] = real
    return real
  }

  private func fetch(_ wanted: [GitIndex.Blob], in state: inout State) {
    do {
      for blobs in wanted.filter({ state.blobs[$0] == nil }).grouped(by: \.git)
      where state.failure == nil {
        let git = blobs[0].git
        let filtered = try git.filtered(among: blobs.map(\.path))
        for (blob, stored) in zip(blobs, try git.blobs(blobs.map(\.id))) {
          state.blobs[blob] =
            filtered.contains(blob.path)
            ? try git.run(["cat-file", "--filters", "--path=" + blob.path, blob.id]) : stored
        }
      }
    } catch {
      state.failure = error
    }
  }
}
