/// Findings or changes, in the forms that a pull request shows. Users' text stays text in both, and
/// paths start from the repository's root.
package struct Summary: Sendable {
  package struct Item: Sendable {
    let heading: String
    let title: String
    let severity: Diagnostic.Severity?
    let subject: String?
    let message: String
    let location: FileLocation?

    /// `title` is ours, such as a rule's name. `subject` names the alerts, where `message` does not.
    /// An item with no `severity` gets no annotation.
    package init(
      under heading: String, title: String, severity: Diagnostic.Severity?, subject: String? = nil,
      message: String, at location: FileLocation?
    ) {
      (self.heading, self.title, self.severity) = (heading, title, severity)
      (self.subject, self.message, self.location) = (subject, message, location)
    }
  }

  /// GitHub shows no more annotations of each severity for one step.
  private static let mostAnnotations = 10
  /// GitHub takes 65,536 characters in a comment, and more in a job's summary.
  private static let longestPage = 60_000

  private let title: String
  private let items: [Item]
  private let paths: RepositoryPaths

  /// `title` is ours, and is not escaped.
  package init(title: String, items: [Item], paths: RepositoryPaths) {
    (self.title, self.items, self.paths) = (title, items, paths)
  }

  /// Workflow commands: as many as GitHub shows, errors first, and a notice of the rest.
  package var annotations: [String] {
    let shown = [Diagnostic.Severity.error, .warning].flatMap { severity in
      items.filter { $0.severity == severity }.prefix(Self.mostAnnotations).map { item in
        let place = item.location.map(paths.location).map {
          "file=\(Self.escaped($0.file, also: ":,")),line=\($0.line ?? 1),col=\($0.column ?? 1),"
        }
        let message = paths.text((item.subject.map { $0 + ": " } ?? "") + item.message)
        return "::\(severity.rawValue) \(place ?? "")title=\(item.title)::"
          + Self.escaped(String(message.unicodeScalars.prefix(4000)))
      }
    }
    let rest = items.count { $0.severity != nil } - shown.count
    let notice =
      "::notice title=AlertShot::\(rest) more are not shown; '--format markdown' lists them"
    return shown + (rest > 0 ? [notice] : [])
  }

  /// A list under each heading, as far as there is room.
  package var markdown: String {
    var text = "### \(title)\n"
    var heading = ""
    for (index, item) in items.grouped(by: \.heading).joined().enumerated() {
      let place = item.location.map { " at " + code(paths.location($0).description) } ?? ""
      let head = item.subject.map { "\(code($0))\(place)  \n  " } ?? "**\(item.title)**\(place): "
      let entry =
        (heading == item.heading ? "" : "\n#### \(item.heading)\n\n")
        + "- \(head)\(code(item.message))\n"
      guard text.utf8.count + entry.utf8.count <= Self.longestPage else {
        return text + "\nAnd \(items.count - index) more, for which there is no room.\n"
      }
      text += entry
      heading = item.heading
    }
    return text
  }

  /// A code span: the one place where GitHub makes no link, mention, emoji or markup of a text.
  private func code(_ text: String) -> String {
    let scalars = paths.text(text).printable.unicodeScalars
    let shown = String(scalars.prefix(1000)) + (scalars.count > 1000 ? "…" : "")
    let longestRun = shown.unicodeScalars.split { $0 != "`" }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun + 1)
    return "\(fence) \(shown) \(fence)"
  }

  private static func escaped(_ text: String, also extra: String = "") -> String {
    text.unicodeScalars.map { scalar in
      ("%" + extra).unicodeScalars.contains(scalar)
        ? "%" + String(scalar.value + 256, radix: 16, uppercase: true).dropFirst()
        : scalar.isControl ? scalar.escape : String(scalar)
    }.joined()
  }
}
