import AlertShotLibC

/// A file that appears whole or not at all: it is written beside its place, then renamed.
/// One thread uses it at a time.
package final class AtomicFile: @unchecked Sendable {
  private struct Shared {
    var unfinished: Set<String> = []
    var protected: Set<[UInt64]> = []
    var serial = 0
  }

  private static let shared = Locked(Shared())

  package let path: String
  /// Where the bytes are until `commit`. Another program may write here instead of `append`.
  package let temporaryPath: String
  private var descriptor: Int32

  /// Makes any folders that are missing. Dropping the object before `commit` leaves no file.
  package init(_ path: String) throws {
    try Self.checkReplaceable(path)
    let folder = FilePath.parent(path)
    try Files.makeFolder(folder)
    self.path = path
    (temporaryPath, descriptor) = try Self.shared.withLock { shared in
      while true {
        shared.serial += 1
        let name = FilePath.join(folder, ".alertshot-\(getpid())-\(shared.serial).tmp")
        let descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        if descriptor < 0, errno == EEXIST { continue }
        guard descriptor >= 0 else { throw Files.failure("cannot write this file", path) }
        shared.unfinished.insert(name)
        return (name, descriptor)
      }
    }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
    Self.shared.withLock {
      if $0.unfinished.remove(temporaryPath) != nil { unlink(temporaryPath) }
    }
  }

  package func append(_ bytes: UnsafeRawBufferPointer) throws {
    guard Files.write(bytes, to: descriptor) else {
      throw Files.failure("cannot write this file", path)
    }
  }

  package func append(_ bytes: [UInt8]) throws {
    try bytes.withUnsafeBytes { try append($0) }
  }

  /// Puts the file in its place, unless the same bytes are there. Returns whether it did.
  @discardableResult
  package func commit() throws -> Bool {
    try finishWriting()
    if let size = Files.stamp(path)?.size, size == Files.stamp(temporaryPath)?.size,
      Self.holds(path, [try Files.read(temporaryPath, limit: size, kind: "file")])
    {
      return false
    }
    try Self.shared.withLock { shared in
      guard rename(temporaryPath, path) == 0 else {
        throw Files.failure("cannot write this file", path)
      }
      shared.unfinished.remove(temporaryPath)
    }
    return true
  }

  /// Writes `pieces` end to end, unless the file holds just that. Returns whether it wrote.
  @discardableResult
  package static func write(_ pieces: [[UInt8]], to path: String) throws -> Bool {
    try staged(pieces, for: path)?.commit() ?? false
  }

  /// A file that only waits for `commit`, or `nil` if `path` already holds `pieces`.
  package static func staged(_ pieces: [[UInt8]], for path: String) throws -> AtomicFile? {
    try checkReplaceable(path)
    if holds(path, pieces) { return nil }
    let file = try AtomicFile(path)
    // Many small writes cost the kernel more than one copy here.
    var batch: [UInt8] = []
    for piece in pieces {
      batch += piece
      guard batch.count >= 1 << 18 else { continue }
      try file.append(batch)
      batch.removeAll(keepingCapacity: true)
    }
    try file.append(batch)
    try file.finishWriting()
    return file
  }

  private func finishWriting() throws {
    guard descriptor >= 0 else { return }
    let closed = close(descriptor)
    descriptor = -1
    guard closed == 0 else { throw Files.failure("cannot write this file", path) }
  }

  @discardableResult
  package static func write(_ text: String, to path: String) throws -> Bool {
    try write([Array(text.utf8)], to: path)
  }

  /// Whether the file at `path` is `pieces`, end to end.
  package static func holds(_ path: String, _ pieces: [[UInt8]]) -> Bool {
    guard let stamp = Files.stamp(path), stamp.isRegular,
      stamp.size == pieces.reduce(0, { $0 + $1.count })
    else { return false }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    return pieces.allSatisfy { piece in
      withUnsafeTemporaryAllocation(byteCount: piece.count + 1, alignment: 1) { buffer in
        guard let base = buffer.baseAddress else { return false }
        return read(descriptor, base, piece.count) == piece.count
          && memcmp(base, piece, piece.count) == 0
      }
    }
  }

  /// From now on, writing to any path of the file at `path` is an error.
  package static func protect(input path: String) {
    guard let identity = Files.stamp(path)?.identity else { return }
    shared.withLock { _ = $0.protected.insert(identity) }
  }

  /// Throws unless `path` is free, or an ordinary file that is not one of the run's inputs.
  package static func checkReplaceable(_ path: String) throws {
    guard let stamp = Files.stamp(path) else { return }
    guard stamp.isRegular else {
      throw AlertShotError("this is not an ordinary file; choose another output path", file: path)
    }
    guard !shared.withLock({ $0.protected.contains(stamp.identity) }) else {
      throw AlertShotError(
        "this is one of the run's inputs; choose another output path", file: path)
    }
  }

  /// Removes every unfinished file and ends the process, letting no other file start.
  package static func abandonAll(exitStatus: Int32) -> Never {
    shared.withLock { shared in
      for path in shared.unfinished { unlink(path) }
      _exit(exitStatus)
    }
  }
}
