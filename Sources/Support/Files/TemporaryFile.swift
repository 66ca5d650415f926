/// A file that is removed with this object, or when the process is interrupted.
package final class TemporaryFile: Sendable {
  /// Shared by the process, because a signal ends every run in it.
  private static let live = Locked<Set<String>>([])

  package let path: String
  /// Open for writing, and -1 once closed.
  private let handle: Locked<Int32>

  var descriptor: Int32 { handle.withLock { $0 } }

  /// A new, empty file. `nil`, with `errno` set, if it cannot be made.
  convenience init?(creating path: String) {
    let descriptor = Self.live.withLock { live in
      let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
      if descriptor >= 0 { live.insert(path) }
      return descriptor
    }
    guard descriptor >= 0 else { return nil }
    self.init(path, descriptor: descriptor)
  }

  /// A file that one holder has at a time, which the system releases if that holder is killed.
  /// `nil` if another has it and `waits` is false, or if it cannot be made.
  convenience init?(locking path: String, waits: Bool) {
    while true {
      let descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0o666)
      guard descriptor >= 0 else { return nil }
      let isLocked = flock(descriptor, waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0
      let code = errno
      // The holder before us removes the file, and a lock on a removed file keeps nobody out.
      if isLocked, Files.stamp(descriptor: descriptor)?.identity == Files.stamp(path)?.identity {
        Self.live.withLock { _ = $0.insert(path) }
        self.init(path, descriptor: descriptor)
        return
      }
      close(descriptor)
      guard isLocked || code == EINTR else { return nil }
    }
  }

  private init(_ path: String, descriptor: Int32) {
    self.path = path
    handle = Locked(descriptor)
  }

  deinit {
    Self.live.withLock { if $0.remove(path) != nil { unlink(path) } }
    _ = finishWriting()
  }

  /// Where it returns false, `errno` says why.
  func finishWriting() -> Bool {
    handle.withLock { descriptor in
      defer { descriptor = -1 }
      return descriptor < 0 || close(descriptor) == 0
    }
  }

  /// Makes it the lasting file at `target`. Where it returns false, `errno` says why.
  func move(to target: String) -> Bool {
    Self.live.withLock { rename(path, target) == 0 && $0.remove(path) != nil }
  }

  /// Removes every temporary file and ends the process, letting no other file start.
  package static func abandonAll(exitStatus: Int32) -> Never {
    live.withLock { live in
      for path in live { unlink(path) }
      _exit(exitStatus)
    }
  }
}
