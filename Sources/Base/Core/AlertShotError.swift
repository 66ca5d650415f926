/// Bad input, or a file that cannot be read or written.
public struct AlertShotError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What is wrong, and how to mend it.
  public var message: String
  /// Where it is wrong, if the input came from a file.
  public var location: FileLocation?

  package init(_ message: String, at location: FileLocation? = nil) {
    self.message = message
    self.location = location
  }

  package init(_ message: String, file: String) {
    self.init(message, at: FileLocation(file: file))
  }

  /// Any error as ours. It takes `location` if it has no place of its own.
  package init(_ error: any Error, at location: FileLocation? = nil) {
    let known = error as? AlertShotError
    self.init(known?.message ?? "\(error)", at: known?.location ?? location)
  }

  /// `file:line:column: error: message`, on one line, with control characters escaped.
  public var description: String {
    ((location.map { "\($0): " } ?? "") + "error: \(message)").printable
  }
}
