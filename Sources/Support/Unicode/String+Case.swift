extension StringProtocol {
  /// Unlike Foundation's `capitalized`, this leaves the rest as it is.
  package var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
