/// Bad input, or a file that cannot be read or written.
public struct AlertShotError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What sort of thing went wrong.
  public enum Kind: String, Sendable, CustomStringConvertible {
    /// A value or the contents of a file are wrong, or ask for what cannot be done.
    case invalidInput = "invalid-input"
    /// Something is larger than a stated limit, or than the memory allows.
    case pastLimit = "past-limit"
    /// There is no file at a path.
    case missingFile = "missing-file"
    /// The system would not read or write a file, as on a full disk.
    case fileAccess = "file-access"
    /// A file that is not AlertShot's own is in the way of an output, and has been kept.
    case protectedFile = "protected-file"
    /// Another program, such as `ffmpeg`, is not installed or has failed.
    case externalProgram = "external-program"

    /// The kind's name, such as `past-limit`.
    public var description: String { rawValue }
  }

  /// What sort of thing went wrong.
  public var kind: Kind
  /// What is wrong, and how to mend it.
  public var message: String
  /// Where it is wrong, if the input came from a file.
  public var location: FileLocation?

  package init(_ kind: Kind, _ message: String, at location: FileLocation? = nil) {
    self.kind = kind
    self.message = message
    self.location = location
  }

  package init(_ kind: Kind, _ message: String, file: String) {
    self.init(kind, message, at: FileLocation(file: file))
  }

  package init(_ message: String, at location: FileLocation? = nil) {
    self.init(.invalidInput, message, at: location)
  }

  package init(_ message: String, file: String) {
    self.init(.invalidInput, message, file: file)
  }

  /// Any error as ours. It takes `location` if it has no place of its own.
  package init(_ error: any Error, at location: FileLocation? = nil) {
    let known = error as? AlertShotError
    self.init(
      known?.kind ?? .invalidInput, known?.message ?? "\(error)", at: known?.location ?? location)
  }

  /// `file:line:column: error: message`, on one line, with control characters escaped.
  public var description: String {
    ((location.map { "\($0): " } ?? "") + "error: \(message)").printable
  }
}
