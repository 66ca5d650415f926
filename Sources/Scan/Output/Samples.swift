/// The words that stand for run-time values.
struct Samples {
  /// By kind. A value is of the first kind that one of the words of its name, from the last, suggests.
  private static let kinds: [(name: String, hints: Set<String>, words: String)] = [
    (
      "error",
      ["error", "err", "description", "reason", "failure", "message", "msg", "suggestion"],
      "The operation could not be completed."
    ),
    ("title", ["title"], "Sample Title"),
    ("email", ["email", "mail"], "jane@example.com"),
    ("url", ["url", "link", "uri", "absolute"], "https://example.com/page"),
    ("host", ["host", "server", "domain", "address"], "example.com"),
    ("file", ["file", "filename", "path", "component"], "Notes.txt"),
    ("person", ["user", "username", "author", "sender", "contact", "member"], "Jane Appleseed"),
    ("date", ["date", "day"], "Jan 9, 2026"),
    ("version", ["version"], "2.1"),
    ("number", ["count", "number", "total", "amount", "index", "code", "size"], "3"),
  ]
  private static let appNames: Set = [
    "CFBundleDisplayName", "CFBundleName", "appName", "bundleDisplayName", "applicationName",
  ]

  /// The user's words, by a value's name in the code or by its kind.
  var chosen: [String: String]
  var appName: String?

  /// `number` is what a numeric placeholder would take.
  func words(for name: String, number: String?) -> String {
    if let number {
      return [chosen[name], chosen["number"]].compactMap { $0 }.first { Int($0) != nil } ?? number
    }
    if let words = chosen[name] { return words }
    if Self.appNames.contains(name), let words = chosen["app"] ?? appName { return words }
    let kind = name.words.reversed().lazy.compactMap { word in
      Self.kinds.first { $0.hints.contains(word.lowercased()) }
    }.first
    return chosen[kind?.name ?? "text"] ?? kind?.words ?? "Example"
  }
}
