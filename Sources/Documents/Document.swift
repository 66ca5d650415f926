/// Reads YAML and JSON files, and writes YAML.
package enum Document {
  /// Reads text that has no extension to go by, such as standard input, as YAML or JSON. `file`
  /// names it in errors.
  package static func parse(_ bytes: [UInt8], file: String) throws -> Node {
    let text = try SourceText(decoding: bytes, file: file)
    let opening = JSONReader.opening(of: text)
    guard opening != .other else { return try YAMLReader.read(text) }
    do {
      return try JSONReader.read(text)
    } catch let jsonError {
      // YAML's flow style opens as JSON does.
      do {
        return try YAMLReader.read(text)
      } catch {
        throw opening == .quotedKey ? jsonError : error
      }
    }
  }

  /// Reads the spec file at `path`, in the language that its extension names.
  package static func read(
    _ path: String, in files: FileSource = FileSource(), ifEmpty blank: Node? = nil
  ) throws -> Node {
    let bytes = try files.read(path, limit: Limits.specBytes, kind: "spec")
    return switch FilePath.suffix(path) {
    case "json": try JSONReader.read(SourceText(decoding: bytes, file: path))
    case "yaml", "yml": try YAMLReader.read(SourceText(decoding: bytes, file: path), ifEmpty: blank)
    default: try parse(bytes, file: path)
    }
  }

  /// Readable YAML that parses back to the same values. It ends with a line break.
  package static func yaml(_ value: Node) -> String {
    YAMLWriter.lines(of: value).joined(separator: "\n") + "\n"
  }
}
