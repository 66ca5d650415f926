/// One of several even parts of a suite. Cases are dealt in turn, so costly neighbours spread out.
package struct Shard: Hashable, Sendable {
  /// From 1 to `count`.
  package let number: Int
  package let count: Int

  /// Reads text such as `2/4`.
  package init(_ text: String) throws {
    let parts = text.split(separator: "/", omittingEmptySubsequences: false)
    guard parts.count == 2, let number = Int(parts[0]), let count = Int(parts[1]), count > 0 else {
      throw AlertShotError(
        "'\(text)' is not a shard; write I/N, such as 2/4 for the second of four")
    }
    guard (1...count).contains(number) else {
      throw AlertShotError("there is no shard \(text); use 1/\(count) to \(count)/\(count)")
    }
    self.number = number
    self.count = count
  }

  /// Whether the case at `index`, from 0, is this shard's.
  package func contains(index: Int) -> Bool { index % count == number - 1 }
}
