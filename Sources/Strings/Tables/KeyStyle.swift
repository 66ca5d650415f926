/// Tells the keys that are the source text from those that only name it.
package enum KeyStyle {
  /// True for `Cancel` and `Delete %@?`; false for `delete.title`, `deleteTitle` and `OK_BUTTON`.
  package static func isWords(_ key: String) -> Bool {
    let words = FormatString.literals(of: key).joined().utf8.split(separator: .space)
    guard words.count == 1, let word = words.first.map(Array.init) else { return true }
    func isLower(_ byte: UInt8) -> Bool { (0x61...0x7A).contains(byte) }
    let hasJoint = zip(word, word.dropFirst()).contains { $0.isAny(of: "._") && $1.isLetter }
    // A name such as `iCloud` has one small letter before its capital.
    let hasHump = zip(word.dropFirst(), word.dropFirst(2)).contains {
      isLower($0) && $1.isLetter && !isLower($1)
    }
    return !hasJoint && !hasHump
  }
}
