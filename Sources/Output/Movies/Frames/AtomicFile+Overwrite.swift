import AlertShotCore
import AlertShotLibC

extension AtomicFile {
  /// Fills in a header whose values are known only once the frames have been written.
  func overwriteStart(with bytes: [UInt8]) throws {
    let descriptor = open(temporaryPath, O_WRONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Files.failure("cannot write this file", path) }
    defer { close(descriptor) }
    guard pwrite(descriptor, bytes, bytes.count, 0) == bytes.count else {
      throw Files.failure("cannot write this file", path)
    }
  }
}
