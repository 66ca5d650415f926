import AlertShotLibC

/// Reads and lists files, with errors that name the file and the cure.
package enum Files {
  /// What identifies a file and its present contents, without reading it.
  package struct Stamp: Hashable, Sendable {
    /// The device and the inode: equal for two paths to one file.
    package let identity: [UInt64]
    package let size: Int
    /// Nanoseconds since 1970.
    package let modified: Int
    package let isFolder: Bool
    package let isRegular: Bool
  }

  /// `nil` where there is nothing at `path`. Links are followed.
  package static func stamp(_ path: String) -> Stamp? {
    var info = stat()
    guard stat(path, &info) == 0 else { return nil }
    #if canImport(Darwin)
      let time = info.st_mtimespec
    #else
      let time = info.st_mtim
    #endif
    return Stamp(
      identity: [UInt64(truncatingIfNeeded: info.st_dev), UInt64(info.st_ino)],
      size: Int(info.st_size), modified: time.tv_sec &* 1_000_000_000 &+ time.tv_nsec,
      isFolder: info.st_mode & S_IFMT == S_IFDIR, isRegular: info.st_mode & S_IFMT == S_IFREG)
  }

  package static func exists(_ path: String) -> Bool { stamp(path) != nil }
  package static func isFolder(_ path: String) -> Bool { stamp(path)?.isFolder == true }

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
      "this \(kind) is past the limit of \(limit >> 20) MB; use a smaller file", file: name)
    var info = stat()
    let expected = fstat(descriptor, &info) == 0 ? Int(info.st_size) : 0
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

  /// The path of a folder of our own inside `folder`. A link in its place would lead outside.
  package static func subfolder(_ name: String, of folder: String) throws -> String {
    let path = FilePath.join(folder, name)
    var info = stat()
    guard lstat(path, &info) != 0 || info.st_mode & S_IFMT != S_IFLNK else {
      throw AlertShotError(
        "this link leads out of the output folder; remove it, or choose another folder", file: path)
    }
    return path
  }

  /// Removes a file, if it is there.
  package static func remove(_ path: String) throws {
    guard unlink(path) == 0 || errno == ENOENT else { throw failure("cannot remove this", path) }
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
    return AlertShotError("\(action): \(reason)", file: path)
  }
}
