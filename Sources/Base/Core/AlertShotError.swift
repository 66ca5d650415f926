/// Bad input, or a file that cannot be read or written.
public struct AlertShotError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What sort of thing went wrong. More may be added, so this is not an enumeration.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The kind's name, such as `past-limit`.
    public let description: String

    /// A value or the contents of a file are wrong, or ask for what cannot be done.
    public static let invalidInput: Kind = Kind(description: "invalid-input")
    /// Something is larger than a stated limit, or than the memory allows.
    public static let pastLimit: Kind = Kind(description: "past-limit")
    /// There is no file at a path.
    public static let missingFile: Kind = Kind(description: "missing-file")
    /// The system would not read or write a file, as on a full disk.
    public static let fileAccess: Kind = Kind(description: "file-access")
    /// A file that is not AlertShot's own is in the way of an output, and has been kept.
    public static let protectedFile: Kind = Kind(description: "protected-file")
    /// Another program, such as `ffmpeg`, is not installed or has failed.
    public static let externalProgram: Kind = Kind(description: "external-program")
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
