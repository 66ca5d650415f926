/// What a name suggests, for where the code itself does not say.
enum Vocabulary {
  private static let alerts: Set = [
    "alert", "error", "dialog", "confirmation", "prompt", "warning",
  ]
  private static let words: Set = [
    "title", "message", "msg", "text", "description", "subtitle", "body",
  ]

  /// As `showErrorAlert` and `DialogModel` do.
  static func namesAlert(_ name: String) -> Bool {
    name.words.contains { alerts.contains($0.lowercased()) }
  }

  /// Whether a library's function or type seems to show a system alert. Its dialogs and its error
  /// views more often draw their own.
  static func showsAlert(_ name: String) -> Bool {
    let words = name.words.map { $0.lowercased() }
    return words.contains("alert")
      || (words.contains("error") && words.last != "view" && words.last != "error")
      || (words.last == "error" && ["show", "present", "display"].contains(words.first))
  }

  /// As `alertTitle` and `message` do.
  static func namesWords(_ name: String) -> Bool {
    name.words.contains { words.contains($0.lowercased()) }
  }
}
