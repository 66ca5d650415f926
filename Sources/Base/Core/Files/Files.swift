import AlertShotLibC

/// Reads and lists files, with errors that name the file and the cure.
package enum Files {
  /// The whole file. `kind`, such as "spec", words the errors.
  package static func read(_ path: String, limit: Int, kind: String) throws -> [UInt8] {
    // Opened without blocking, so that a named pipe with no writer is empty and not a hang.
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw failure("cannot read this \(kind)", path) }
    defer { close(descriptor) }
    _ = fcntl(descriptor, F_SETFL, 0)
    return try read(descriptor: descriptor, name: path, limit: limit, kind: kind)
  }

  /// Everything up to the end of an open file or pipe.
  package static func read(descriptor: Int32, name: String, limit: Int, kind: String) throws
    -> [UInt8]
  {
    let tooLarge = AlertShotError(
      .pastLimit, "this \(kind) is past the limit of \(limit >> 20) MB; use a smaller file",
      file: name)
    let expected = stamp(descriptor: descriptor)?.size ?? 0
    guard expected <= limit else { throw tooLarge }
    var bytes: [UInt8] = []
    while true {
      let capacity = max(expected - bytes.count, 1 << 14)
      let chunk = try [UInt8](unsafeUninitializedCapacity: capacity) { buffer, filled in
        var count = -1
        repeat {
          count = AlertShotLibC.read(descriptor, buffer.baseAddress, capacity)
        } while count < 0 && errno == EINTR
        guard count >= 0 else { throw failure("cannot read this \(kind)", name) }
        filled = count
      }
      if chunk.isEmpty { return bytes }
      if bytes.isEmpty { bytes = chunk } else { bytes += chunk }
      guard bytes.count <= limit else { throw tooLarge }
    }
  }

  /// Up to `count` bytes from the start of a file; none if it cannot be read.
  package static func head(of path: String, count: Int) -> [UInt8] {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return [] }
    defer { close(descriptor) }
    let capacity = min(count, stamp(descriptor: descriptor)?.size ?? 0)
    return [UInt8](unsafeUninitializedCapacity: capacity) { buffer, filled in
      filled = max(0, AlertShotLibC.read(descriptor, buffer.baseAddress, capacity))
    }
  }

  /// Up to `count` bytes from the end of a file; none if it cannot be read.
  package static func tail(of path: String, count: Int) -> [UInt8] {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return [] }
    defer { close(descriptor) }
    let start = max(0, (stamp(descriptor: descriptor)?.size ?? 0) - count)
    return [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      filled = max(0, pread(descriptor, buffer.baseAddress, count, off_t(start)))
    }
  }

  /// Whether the file at `path` is `pieces`, end to end.
  package static func holds(_ path: String, _ pieces: [[UInt8]]) -> Bool {
    stamp(path)?.size == pieces.reduce(0) { $0 + $1.count } && ends(path, with: pieces[...])
  }

  /// Whether the last bytes of the file at `path` are `pieces`, end to end.
  package static func ends(_ path: String, with pieces: ArraySlice<[UInt8]>) -> Bool {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    guard lseek(descriptor, -pieces.reduce(0) { $0 + off_t($1.count) }, SEEK_END) >= 0 else {
      return false
    }
    return pieces.allSatisfy { piece in
      withUnsafeTemporaryAllocation(byteCount: piece.count + 1, alignment: 1) { buffer in
        guard let base = buffer.baseAddress else { return false }
        return AlertShotLibC.read(descriptor, base, piece.count) == piece.count
          && memcmp(base, piece, piece.count) == 0
      }
    }
  }

  /// Writes all of `bytes` to an open file or pipe. Where it returns false, `errno` says why.
  package static func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Bool {
    var sent = 0
    while let start = bytes.baseAddress, sent < bytes.count {
      let count = AlertShotLibC.write(descriptor, start + sent, bytes.count - sent)
      if count < 0, errno == EINTR { continue }
      guard count > 0 else { return false }
      sent += count
    }
    return true
  }

  /// The names in a folder, sorted, without `.` and `..`.
  package static func list(_ folder: String) throws -> [String] {
    guard let handle = opendir(folder) else { throw failure("cannot list this folder", folder) }
    defer { closedir(handle) }
    var names: [String] = []
    while let entry = readdir(handle) {
      // An entry may be shorter than its declared type, so the name is read in place.
      guard let start = entry.pointer(to: \.d_name) else { continue }
      let name = String(cString: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self))
      if name != ".", name != ".." { names.append(name) }
    }
    return names.sorted()
  }

  /// Makes a folder and any that are missing above it.
  package static func makeFolder(_ path: String) throws {
    if isFolder(path) { return }
    let parent = FilePath.parent(path)
    if parent != path { try makeFolder(parent) }
    guard mkdir(path, 0o777) == 0 || (errno == EEXIST && isFolder(path)) else {
      throw failure("cannot make this folder", path)
    }
  }

  /// The error for the system call that has just failed.
  package static func failure(_ action: String, _ path: String, code: Int32 = errno)
    -> AlertShotError
  {
    let reason =
      switch code {
      case ENOENT: "there is no such file; check the path"
      case EACCES, EPERM, EROFS: "permission is denied; change its rights or choose another place"
      case ENOSPC, EDQUOT, EFBIG: "the disk is full; free some space or choose another place"
      case EISDIR: "it is a folder; name a file"
      case ENOTDIR, EEXIST: "a file stands where a folder is needed; choose another path"
      case ENAMETOOLONG: "the name is too long; shorten it"
      default: String(cString: strerror(code))
      }
    return AlertShotError(
      code == ENOENT ? .missingFile : .fileAccess, "\(action): \(reason)", file: path)
  }
}
