import AlertShotCore
import AlertShotLibC

/// A running ffmpeg that reads from a pipe. Dropping it before `finish` stops the process.
final class FFmpeg {
  /// Keeps a new pipe from being inherited by another child before it is marked close-on-exec.
  private static let launching = Locked(())

  private let output: String
  /// A file, unlike a pipe, never fills up and blocks the child.
  private let log: UnsafeMutablePointer<FILE>
  private var process: pid_t?
  private var input: Int32 = -1

  /// The program's path, from the folders in `searchPath`.
  static func locate(in searchPath: String? = getenv("PATH").map { String(cString: $0) }) throws
    -> String
  {
    for folder in (searchPath ?? "/usr/local/bin:/usr/bin").split(separator: ":") {
      let path = FilePath.join(String(folder), "ffmpeg")
      if Files.stamp(path)?.isRegular == true, access(path, X_OK) == 0 { return path }
    }
    throw AlertShotError(
      .externalProgram,
      "MP4 needs ffmpeg, which is not on PATH; install it (apt install ffmpeg, or "
        + "brew install ffmpeg), or write .apng, .gif or .webp")
  }

  /// Starts `program` without a shell. `arguments` lack only the output.
  init(_ program: String, arguments: [String], file: AtomicFile) throws {
    output = file.path
    // Through a descriptor, a file that an interrupt has just removed cannot be made again.
    // With the scheme, no path can be taken for an option or for another protocol.
    let target = Files.isFolder("/proc/self/fd") ? "/proc/self/fd/3" : file.temporaryPath
    let command = [program] + arguments + ["file:" + target]
    guard let log = tmpfile() else { throw Files.failure("cannot start ffmpeg", file.path) }
    self.log = log
    try Self.launching.withLock { _ in
      var ends: [Int32] = [-1, -1]
      guard pipe(&ends) == 0 else { throw Files.failure("cannot start ffmpeg", output) }
      defer { close(ends[0]) }
      input = ends[1]
      for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      process = try Self.spawn(command, input: ends[0], log: fileno(log), file: file.temporaryPath)
    }
  }

  deinit {
    if let process { kill(process, SIGKILL) }
    _ = waitForExit()
    fclose(log)
  }

  func send(_ bytes: UnsafeRawBufferPointer) throws {
    var sent = 0
    while sent < bytes.count {
      let code = Self.withoutPipeSignal(on: input) {
        let count = write(input, bytes.baseAddress?.advanced(by: sent), bytes.count - sent)
        sent += max(0, count)
        return count < 0 ? errno : 0
      }
      guard code == 0 || code == EINTR else { throw failure(status: waitForExit()) }
    }
  }

  /// Ends the input, and throws unless the program succeeds.
  func finish() throws {
    let status = waitForExit()
    guard status == 0 else { throw failure(status: status) }
  }

  private func waitForExit() -> Int32 {
    if input >= 0 { close(input) }
    defer { (process, input) = (nil, -1) }
    var status: Int32 = -1
    while let process, waitpid(process, &status, 0) < 0, errno == EINTR {}
    return status
  }

  private func failure(status: Int32) -> AlertShotError {
    var text = [UInt8](repeating: 0, count: 400)
    let count = pread(fileno(log), &text, text.count, 0)
    let firstLine = text.prefix(max(0, count)).split { $0 < 0x20 }.first
    let signal = status & 0x7F
    let reason =
      firstLine.map { String(decoding: $0, as: UTF8.self) }
      ?? (signal == 0 ? "status \(status >> 8)" : "signal \(signal)")
    return AlertShotError(
      .externalProgram,
      "ffmpeg failed (\(reason)); check that it has libx264, or write .apng, .gif or .webp",
      file: output)
  }

  /// The child has `file` open as descriptor 3.
  private static func spawn(_ arguments: [String], input: Int32, log: Int32, file: String) throws
    -> pid_t
  {
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
      var attributes: posix_spawnattr_t?
    #else
      var actions = posix_spawn_file_actions_t()
      var attributes = posix_spawnattr_t()
    #endif
    // A child inherits blocked signals, and would then be deaf to Ctrl-C.
    var blocked = sigset_t()
    sigemptyset(&blocked)
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &blocked)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for (from, to) in [(input, STDIN_FILENO), (log, STDOUT_FILENO), (log, STDERR_FILENO)] {
      posix_spawn_file_actions_adddup2(&actions, from, to)
    }
    posix_spawn_file_actions_addopen(&actions, 3, file, O_RDWR, 0)
    let strings = arguments.map { strdup($0) }
    defer { for string in strings { free(string) } }
    var process: pid_t = 0
    let code = posix_spawn(&process, arguments[0], &actions, &attributes, strings + [nil], environ)
    guard code == 0 else { throw Files.failure("cannot start ffmpeg", arguments[0], code: code) }
    return process
  }

  /// Writing to a child that has gone raises SIGPIPE, which by default ends this process too.
  private static func withoutPipeSignal(on descriptor: Int32, _ body: () -> Int32) -> Int32 {
    #if canImport(Darwin)
      _ = fcntl(descriptor, F_SETNOSIGPIPE, 1)
    #else
      var blocked = sigset_t()
      var former = sigset_t()
      sigemptyset(&blocked)
      sigaddset(&blocked, SIGPIPE)
      pthread_sigmask(SIG_BLOCK, &blocked, &former)
      defer {
        var immediately = timespec()
        sigtimedwait(&blocked, nil, &immediately)
        pthread_sigmask(SIG_SETMASK, &former, nil)
      }
    #endif
    return body()
  }
}
