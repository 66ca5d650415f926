import AlertShotCodecs
import AlertShotCore

/// The folder of a gallery or a report: a page, the files beside it, and a subfolder of pictures.
package struct PageFolder: Sendable {
  /// The files beside the pictures. Each is known by words that it has had since 1.0.0.
  package enum File: String, Sendable {
    case page = "index.html"
    case galleryData = "gallery-data.js"
    case galleryVersion = "gallery-version.js"
    case junit = "junit.xml"
    case report = "report.json"

    /// Whether the file at `path` is one of this kind that we wrote.
    package func isOurs(_ path: String) -> Bool {
      let head = Files.head(of: path, count: 1 << 16)
      switch self {
      case .page:
        return head.matches("<!doctype html>\n")
          && head.holds("</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n:root {")
          && ["Alert gallery", "Golden tests"].contains {
            head.holds("<body>\n<header class=\"masthead\">\n  <h1>\($0)</h1>")
          }
      case .galleryData: return head.matches("alertshotData(")
      case .galleryVersion: return head.matches("alertshotVersion(")
      case .junit: return head.holds("\n  <testsuite name=\"alertshot\" tests=")
      case .report:
        let keys = head.prefix(128).filter { !"0123456789 \n".utf8.contains($0) }
        return keys.matches(#"{"version":,"passed":,"recorded":,"failed":,"results":["#)
      }
    }
  }

  package let path: String
  private let pictures: String
  private let outputs: Outputs

  /// Throws, before anything is written, if one of `files` is in the way and is not ours.
  init(_ path: String, files: [File], pictures: String, outputs: Outputs) throws {
    self.path = path
    self.pictures = pictures
    self.outputs = outputs
    try Outputs.check(FilePath.join(path, pictures), staysIn: path)
    for file in files { try outputs.check(self[file]) }
  }

  package subscript(file: File) -> OutputFile {
    OutputFile(file.rawValue, in: path) { file.isOurs($0) }
  }

  func write(_ text: String, as file: File) throws { try outputs.write(text, to: self[file]) }
  func remove(_ file: File) throws { try outputs.remove(self[file]) }

  /// Returns the picture's path from the page.
  func writePicture(_ pieces: [[UInt8]], named name: String) throws -> String {
    try outputs.write(pieces, to: picture(name))
    return "\(pictures)/\(name)"
  }

  /// A picture that only waits for `commit`, or `nil` if its place already holds it.
  package func stagePicture(_ pieces: [[UInt8]], named name: String) throws -> AtomicFile? {
    try outputs.stage(pieces, for: picture(name))
  }

  /// Writes a picture under a name made from its bytes, so that it is stored once. Returns the name.
  package func writeScreen(_ pieces: [[UInt8]]) throws -> String {
    var sum: UInt64 = 0
    let bytes = pieces.reduce(into: [], +=) + [UInt8](repeating: 0, count: 7)
    bytes.withUnsafeBytes { bytes in
      for offset in stride(from: 0, through: bytes.count - 8, by: 8) {
        sum ^= bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
        sum = (sum ^ sum >> 29) &* 0x9E37_79B9_7F4A_7C15
      }
    }
    // No variant's stem has a comma.
    let name = "screen,\(String(sum, radix: 36)).png"
    try outputs.write(pieces, to: picture(name))
    return name
  }

  /// Removes the pictures of ours that `isStale` picks by name.
  func removePictures(where isStale: (String) -> Bool) throws {
    for name in (try? Files.list(FilePath.join(path, pictures))) ?? [] where isStale(name) {
      try outputs.remove(picture(name))
    }
  }

  private func picture(_ name: String) -> OutputFile {
    let relative = "\(pictures)/\(name)"
    // A report of 1.0.0 copied optimised goldens as they were, and listed the copies.
    return OutputFile(relative, in: path) { [list = self[.report].path] in
      OwnPicture.isOurs($0)
        || File.report.isOurs(list)
          && Files.head(of: list, count: Limits.catalogueBytes).holds(JSON.quoted(relative))
    }
  }
}
