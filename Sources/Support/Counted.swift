/// "1 file", "2 files".
package func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}

extension Int {
  /// With commas between its thousands.
  package var grouped: String {
    self < 1000 ? "\(self)" : (self / 1000).grouped + "," + "\(1000 + self % 1000)".dropFirst()
  }
}

/// Such as `a, b and 9 more`.
package func brief(_ words: [String], most: Int) -> String {
  guard words.count > most else { return words.joined(separator: ", ") }
  let shown = words.prefix(most - 1)
  return shown.joined(separator: ", ") + " and \(words.count - shown.count) more"
}
