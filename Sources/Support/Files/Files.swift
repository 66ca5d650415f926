// Inside `Files` its own functions hide the system's.
private let systemRead = read
private let systemWrite = write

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
    let expected = stamp(descriptor: descriptor)?.size ?? 0
    guard expected <= limit else { throw tooLarge(name, limit: limit, kind: kind) }
    var bytes: [UInt8] = []
    while true {
      let capacity = max(expected - bytes.count, 1 << 14)
      let chunk = try [UInt8](unsafeUninitializedCapacity: capacity) { buffer, filled in
        var count = -1
        repeat {
          count = systemRead(descriptor, buffer.baseAddress, capacity)
        } while count < 0 && errno == EINTR
        guard count >= 0 else { throw failure("cannot read this \(kind)", name) }
        filled = count
      }
      if chunk.isEmpty { return bytes }
      if bytes.isEmpty { bytes = chunk } else { bytes += chunk }
      guard bytes.count <= limit else { throw tooLarge(name, limit: limit, kind: kind) }
    }
  }

  /// Up to `count` bytes from the start of a file; none if it cannot be read.
  package static func head(of path: String, count: Int) -> [UInt8] {
    part(of: path, count: count) { _ in 0 }
  }

  /// Up to `count` bytes from the end of a file; none if it cannot be read.
  package static func tail(of path: String, count: Int) -> [UInt8] {
    part(of: path, count: count) { max(0, $0 - count) }
  }

  /// Whether the file at `path` is `pieces`, end to end.
  package static func holds(_ path: String, _ pieces: [[UInt8]]) -> Bool {
    let count = pieces.reduce(0) { $0 + $1.count }
    guard stamp(path)?.size == count else { return false }
    return head(of: path, count: count).withUnsafeBytes { bytes in
      guard bytes.count == count, var next = bytes.baseAddress else { return count == 0 }
      return pieces.allSatisfy { piece in
        defer { next += piece.count }
        return memcmp(next, piece, piece.count) == 0
      }
    }
  }

  /// `start` is given the file's size.
  private static func part(of path: String, count: Int, start: (Int) -> Int) -> [UInt8] {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return [] }
    defer { close(descriptor) }
    let size = stamp(descriptor: descriptor)?.size ?? 0
    return [UInt8](unsafeUninitializedCapacity: min(count, size)) { buffer, filled in
      filled = max(0, pread(descriptor, buffer.baseAddress, min(count, size), off_t(start(size))))
    }
  }

  /// Writes all of `bytes` to an open file or pipe. Where it returns false, `errno` says why.
  package static func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Bool {
    var sent = 0
    while let start = bytes.baseAddress, sent < bytes.count {
      let count = systemWrite(descriptor, start + sent, bytes.count - sent)
      if count < 0, errno == EINTR { continue }
      guard count > 0 else { return false }
      sent += count
    }
    return true
  }

  /// The names in a folder, sorted, without `.` and `..`.
  package static func list(_ folder: String) throws -> [String] {
    do {
      return try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
    } catch {
      throw failure("cannot list this folder", folder, code: code(of: error))
    }
  }

  /// Makes a folder and any that are missing above it.
  static func makeFolder(_ path: String) throws {
    if isFolder(path) { return }
    let parent = FilePath.parent(path)
    if parent != path { try makeFolder(parent) }
    guard mkdir(path, 0o777) == 0 || (errno == EEXIST && isFolder(path)) else {
      throw failure("cannot make this folder", path)
    }
  }

  package static func tooLarge(_ path: String, limit: Int, kind: String) -> AlertShotError {
    AlertShotError(
      .pastLimit, "this \(kind) is past the limit of \(limit >> 20) MB; use a smaller file",
      file: path)
  }

  private static func code(of error: any Error) -> Int32 {
    ((error as? CocoaError)?.underlying as? POSIXError)?.code.rawValue ?? EIO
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
