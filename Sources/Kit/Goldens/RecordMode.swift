/// Which goldens a run may write. One that is unchanged is never rewritten.
public enum RecordMode: String, CaseIterable, Sendable {
  /// Write every golden that is missing or differs at all, even within the tolerance. One that does
  /// not record its alert's words and transition gains those.
  case all
  /// Write the goldens that are missing or fail.
  case failed
  /// Write only the goldens that do not exist yet.
  case missing
  /// Write nothing, and fail where a golden is missing.
  case never

  /// `explicit`, or else `ALERTSHOT_RECORD`, or else `never` where `CI` is set, or else `missing`.
  package static func resolve(
    _ explicit: RecordMode?,
    environment: (String) -> String? = { getenv($0).map { String(cString: $0) } }
  ) throws -> RecordMode {
    if let explicit { return explicit }
    if let text = environment("ALERTSHOT_RECORD"), !text.isEmpty {
      return try Suggestion.choice(
        text, of: Self.self, complaint: "unknown record mode '\(text)' in ALERTSHOT_RECORD")
    }
    let isOff = ["", "0", "false"].contains(environment("CI")?.lowercased() ?? "")
    return isOff ? .missing : .never
  }
}
