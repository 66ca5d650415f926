/// A shell pattern, read as in a `.gitignore`: one with no slash matches a name at any depth.
package struct Glob: Sendable {
  private let written: String
  private let patterns: [String]

  package init(_ written: String) {
    self.written = written
    var pattern = written.hasPrefix("./") ? written.dropFirst(1) : written[...]
    if pattern.hasSuffix("/") { pattern = pattern.dropLast() }
    if pattern.hasPrefix("**/") || !pattern.contains("/") {
      let name = String(pattern.trimmingPrefix("**/"))
      patterns = [name, "*/" + name]
    } else {
      patterns = [String(pattern.trimmingPrefix("/"))]
    }
  }

  /// For a path.
  package func matches(_ path: String) -> Bool { patterns.contains { fnmatch($0, path, 0) == 0 } }

  /// For an alert's name or a key, in which a slash is an ordinary character.
  package func matches(name: String) -> Bool { name == written || fnmatch(written, name, 0) == 0 }
}
