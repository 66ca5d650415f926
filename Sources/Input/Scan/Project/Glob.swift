import AlertShotLibC

/// A shell pattern for paths in the folder scanned, read as in a `.gitignore`: one with no slash
/// matches a name at any depth, and a folder takes all that it holds with it.
struct Glob {
  private let patterns: [String]

  init(_ written: String) {
    var pattern = written.hasPrefix("./") ? written.dropFirst(1) : written[...]
    if pattern.hasSuffix("/") { pattern = pattern.dropLast() }
    if pattern.hasPrefix("**/") || !pattern.contains("/") {
      let name = String(pattern.trimmingPrefix("**/"))
      patterns = [name, "*/" + name]
    } else {
      patterns = [String(pattern.trimmingPrefix("/"))]
    }
  }

  func matches(_ path: String) -> Bool { patterns.contains { fnmatch($0, path, 0) == 0 } }
}
