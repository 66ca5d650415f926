/// A running ffmpeg that reads from a pipe. Dropping it before `finish` stops the process.
final class FFmpeg {
  /// Keeps a new pipe from being inherited by another child before it is marked close-on-exec.
  private static let launching = Locked(())

  private let output: String
  /// A file, unlike a pipe, never fills up and blocks the child.
  private let log: UnsafeMutablePointer<FILE>
  private var process: ChildProcess?
  private var input: Int32 = -1

  /// The program's path, from the folders in `searchPath`.
  static func locate(in searchPath: String? = getenv("PATH").map { String(cString: $0) }) throws
    -> String
  {
    if let path = ChildProcess.locate("ffmpeg", in: searchPath) { return path }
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
      let movie = open(file.temporaryPath, O_RDWR | O_CLOEXEC)
      defer { close(movie) }
      process = try ChildProcess(command, descriptors: [ends[0], fileno(log), fileno(log), movie])
    }
  }

  deinit {
    process = nil
    _ = waitForExit()
    fclose(log)
  }

  func send(_ bytes: UnsafeRawBufferPointer) throws {
    let isSent = Self.withoutPipeSignal(on: input) { Files.write(bytes, to: input) }
    guard isSent else { throw failure(status: waitForExit()) }
  }

  /// Ends the input, and throws unless the program succeeds.
  func finish() throws {
    let status = waitForExit()
    guard status == 0 else { throw failure(status: status) }
  }

  private func waitForExit() -> Int32 {
    if input >= 0 { close(input) }
    input = -1
    return process?.wait() ?? -1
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

  /// Writing to a child that has gone raises SIGPIPE, which by default ends this process too.
  private static func withoutPipeSignal(on descriptor: Int32, _ body: () -> Bool) -> Bool {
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
