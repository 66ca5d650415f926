/// A place in one of the user's files.
public struct FileLocation: Hashable, Sendable, CustomStringConvertible {
  /// The path, as the user gave it.
  public var file: String
  /// The line, from 1, or `nil` for the file as a whole.
  public var line: Int?
  /// The column, from 1.
  public var column: Int?

  /// The place of a value that was not read from a file.
  package static let nowhere: FileLocation = FileLocation(file: "")

  package init(file: String, line: Int? = nil, column: Int? = nil) {
    self.file = file
    self.line = line
    self.column = column
  }

  /// `file:line:column`, without the parts that are unknown.
  public var description: String {
    ([file] + [line, column].compactMap { $0.map(String.init) }).joined(separator: ":")
  }
}
