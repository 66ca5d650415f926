/// The words that stand for run-time values.
struct Samples {
  private typealias Kind = (name: String, hints: Set<String>, words: String)

  /// By kind. A value is of the kind that its type says, or else of the first that one of the words of
  /// its name, from the last, suggests.
  private static let kinds: [Kind] = [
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
  private static let kindsByType = [
    "Date": "date", "NSDate": "date", "URL": "url", "NSURL": "url", "Decimal": "number",
    "NSNumber": "number", "NSDecimalNumber": "number",
  ]
  private static let appNames: Set = [
    "CFBundleDisplayName", "CFBundleName", "appName", "bundleDisplayName", "applicationName",
  ]

  /// The user's words, by a value's name in the code or by its kind.
  var chosen: [String: String]
  var appName: String?

  /// `number` is what a numeric placeholder would take.
  func sample(for unknown: Unknown, number: String?) -> Wording.Sample {
    var sample = Wording.Sample(words: "", name: unknown.name)
    let type = unknown.type?.name
    if let number = number ?? (AppleTypes.isNumber(type) ? "3" : nil) {
      sample.words =
        [chosen[unknown.name], chosen["number"]].compactMap { $0 }.first { Int($0) != nil }
        ?? number
    } else if let words = chosen[unknown.name]
      ?? (Self.appNames.contains(unknown.name) ? chosen["app"] ?? appName : nil)
    {
      sample.words = words
    } else {
      let kind = kind(of: unknown)
      sample.words = chosen[kind?.name ?? "text"] ?? kind?.words ?? "Example"
      sample.isError = kind?.name == "error"
      if sample.isError, chosen["error"] == nil { sample.systemWord = "operationFailed" }
    }
    return sample
  }

  private func kind(of unknown: Unknown) -> Kind? {
    let type = unknown.type?.name ?? ""
    if let name = type.hasSuffix("Error") ? "error" : Self.kindsByType[type] {
      return Self.kinds.first { $0.name == name }
    }
    let named = unknown.name.words.reversed().lazy.compactMap { word in
      Self.kinds.first { $0.hints.contains(word.lowercased()) }
    }.first
    return named?.name == "number" && AppleTypes.isText(type) ? nil : named
  }
}
