import AlertShotKit

/// A summary for a job or a pull request, in which users' text stays text.
package struct Markdown: Sendable {
  /// GitHub takes 65,536 characters in a comment, and more in a job's summary.
  private static let longest = 60_000
  private static let longestText = 1000

  private var lines: [String]
  private var size = 0
  private var leftOut = 0

  /// `title` is ours, and is not escaped.
  init(title: String) {
    lines = ["### " + title]
  }

  package var text: String {
    (lines + (leftOut > 0 ? ["", "And \(leftOut) more, for which there is no room."] : []))
      .joined(separator: "\n") + "\n"
  }

  /// A code span: the one place where GitHub makes no link, mention, emoji or markup of a text.
  static func code(_ text: String) -> String {
    let scalars = text.printable.unicodeScalars
    let shown = String(scalars.prefix(longestText)) + (scalars.count > longestText ? "…" : "")
    let longestRun = shown.unicodeScalars.split { $0 != "`" }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun + 1)
    return "\(fence) \(shown) \(fence)"
  }

  /// Adds a list under a heading, as far as there is room. Users' text in an item is in `code`.
  mutating func add(_ heading: String, items: [String]) {
    for (index, item) in items.enumerated() {
      size += item.utf8.count + 3
      guard size <= Self.longest else {
        leftOut += items.count - index
        return
      }
      lines += (index == 0 ? ["", "#### " + heading, ""] : []) + ["- " + item]
    }
  }
}
