/// What a file that we wrote is for. Every such file has a mark that names its kind, and a run
/// replaces or removes only files of the kind that it writes.
package enum FileKind: String, CaseIterable, Sendable {
  case still, movie, frames, golden, failure, gallery, report

  /// The words that end a file in any format but PNG, as a comment or its format's equivalent.
  package var mark: String { "Made by AlertShot: " + rawValue }

  /// The mark as the last line of an HTML, XML or SVG file.
  package var markupComment: String { "<!-- \(mark) -->\n" }

  /// The kind whose mark ends `bytes`. Only punctuation may follow a mark, so a file that merely
  /// embeds one of ours has none. A PDF's own trailer has to come last, and is passed over.
  package init?(ending bytes: [UInt8]) {
    var text = String(decoding: bytes, as: UTF8.self).unicodeScalars[...]
    if let trailer = text.firstRange(of: "\nstartxref".unicodeScalars) {
      text = text[..<trailer.lowerBound]
    }
    let words = text.reversed().drop { !("a"..."z").contains($0) }
    guard
      let kind = Self.allCases.first(where: {
        words.starts(with: $0.mark.unicodeScalars.reversed())
      })
    else { return nil }
    self = kind
  }
}
