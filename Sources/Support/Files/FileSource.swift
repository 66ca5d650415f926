/// Somewhere that holds a run's inputs: the disk, or a git revision.
package protocol FileTree: Sendable {
  /// `nil` where there is nothing at `path`. Links are followed.
  func stamp(_ path: String) -> Files.Stamp?
  /// The names in a folder, sorted.
  func list(_ folder: String) throws -> [String]
  /// `kind`, such as "spec", words the errors.
  func read(_ path: String, limit: Int, kind: String) throws -> [UInt8]
  /// Says that these files are about to be read, so that they can be fetched together.
  func prefetch(_ paths: [String])
}

package struct Disk: FileTree {
  package init() {}
  package func stamp(_ path: String) -> Files.Stamp? { Files.stamp(path) }
  package func list(_ folder: String) throws -> [String] { try Files.list(folder) }
  package func prefetch(_ paths: [String]) {}

  package func read(_ path: String, limit: Int, kind: String) throws -> [UInt8] {
    try Files.read(path, limit: limit, kind: kind)
  }
}

/// The one way in which a run reads its inputs. It records what was read and what was not there, so
/// that `--watch` knows what to follow and no output replaces an input.
package final class FileSource: Sendable {
  private struct Record {
    /// Each file as it was just before it was first asked for.
    var files: [String: Files.Stamp?] = [:]
    /// A folder is known by its names, since a run's own temporary files change its stamp.
    var folders: [String: (stamp: Files.Stamp?, names: [String]?)] = [:]
    var inputs: Set<Files.Identity> = []
  }

  /// What is read through this directly is not recorded.
  package let tree: any FileTree
  private let record = Locked(Record())

  package init(_ tree: any FileTree = Disk()) {
    self.tree = tree
  }

  package func stamp(_ path: String) -> Files.Stamp? {
    let stamp = tree.stamp(path)
    if stamp == nil { record.withLock { $0.files[path] = $0.files[path] ?? .some(nil) } }
    return stamp
  }

  package func exists(_ path: String) -> Bool { stamp(path) != nil }
  package func isFolder(_ path: String) -> Bool { stamp(path)?.isFolder == true }

  /// The names in a folder, sorted and without the hidden ones.
  package func list(_ folder: String) throws -> [String] {
    let stamp = tree.stamp(folder)
    let names = Result { try visibleNames(in: folder) }
    record.withLock { $0.folders[folder] = $0.folders[folder] ?? (stamp, try? names.get()) }
    return try names.get()
  }

  package func read(_ path: String, limit: Int, kind: String) throws -> [UInt8] {
    noteInput(path)
    return try tree.read(path, limit: limit, kind: kind)
  }

  /// What `make` makes of a file. It is read again only when it has changed.
  package func load<Value>(
    _ path: String, limit: Int, kind: String, keeping cache: Cache<Files.Stamp, Value>,
    make: ([UInt8]) throws -> Value
  ) throws -> Value {
    func load() throws -> Value { try make(tree.read(path, limit: limit, kind: kind)) }
    return try noteInput(path).map { try cache.value(for: $0, make: load) } ?? load()
  }

  /// Counts a file among the inputs, whether or not it is then read.
  @discardableResult
  package func noteInput(_ path: String) -> Files.Stamp? {
    let stamp = tree.stamp(path)
    record.withLock { record in
      record.files[path] = record.files[path] ?? .some(stamp)
      if let stamp { record.inputs.insert(stamp.identity) }
    }
    return stamp
  }

  package func isInput(_ path: String) -> Bool {
    Files.stamp(path).map { stamp in record.withLock { $0.inputs.contains(stamp.identity) } }
      ?? false
  }

  /// Whether reading again could give anything else.
  package var hasChanged: Bool {
    let record = record.withLock { $0 }
    return record.files.contains { tree.stamp($0) != $1 }
      || record.folders.contains {
        tree.stamp($0) != $1.stamp && (try? visibleNames(in: $0)) != $1.names
      }
  }

  private func visibleNames(in folder: String) throws -> [String] {
    try tree.list(folder).filter { !$0.hasPrefix(".") }
  }
}
