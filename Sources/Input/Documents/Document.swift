import AlertShotCore

/// Reads YAML and JSON files, and writes YAML.
package enum Document {
  /// Reads YAML or JSON, whichever `bytes` hold. `file` names them in errors.
  package static func parse(_ bytes: [UInt8], file: String) throws -> Node {
    let text = try SourceText(decoding: bytes, file: file)
    let opening = JSONReader.opening(of: text)
    guard opening != .other else { return try YAMLReader.read(text) }
    do {
      return try JSONReader.read(text)
    } catch let jsonError {
      // YAML's flow style opens as JSON does, but would read some broken JSON as other values.
      if opening == .quotedKey, FilePath.suffix(file) == "json" { throw jsonError }
      do {
        return try YAMLReader.read(text)
      } catch {
        throw opening == .quotedKey ? jsonError : error
      }
    }
  }

  /// Reads the spec file at `path`.
  package static func read(_ path: String) throws -> Node {
    try parse(Files.read(path, limit: Limits.specBytes, kind: "spec"), file: path)
  }

  /// Readable YAML that parses back to the same values. It ends with a line break.
  package static func yaml(_ value: JSON) -> String {
    YAMLWriter.lines(of: value).joined(separator: "\n") + "\n"
  }
}
