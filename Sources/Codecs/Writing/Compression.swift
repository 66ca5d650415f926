/// What a PNG file is tuned for. The pixels are the same either way.
public enum Compression: String, CaseIterable, Sendable {
  /// The least time.
  case fast
  /// The fewest bytes, for files that are committed or published.
  case small
}
