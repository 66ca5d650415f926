import AlertShotSupport
import Foundation

/// An empty folder that is removed with this object.
package final class TemporaryFolder: Sendable {
  package let path: String

  package init() throws {
    // On macOS the folder is behind a link, and a program that runs in it sees the real path.
    let parent = Files.resolved(FileManager.default.temporaryDirectory.path)
    path = parent + "/alertshot-test-" + UUID().uuidString
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(atPath: path)
  }

  package subscript(relative: String) -> String { path + "/" + relative }

  /// Writes a file, and any folders above it. Returns its path.
  @discardableResult
  package func write(_ relative: String, bytes: [UInt8]) throws -> String {
    let url = URL(fileURLWithPath: self[relative])
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: url)
    return url.path
  }

  @discardableResult
  package func write(_ relative: String, _ text: String) throws -> String {
    try write(relative, bytes: Array(text.utf8))
  }

  /// The sorted names in this folder, or in one inside it; none if it does not exist.
  package func names(in relative: String = "") -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: self[relative])) ?? []).sorted()
  }
}
