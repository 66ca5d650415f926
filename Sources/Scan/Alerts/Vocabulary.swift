/// What a name suggests, for where the code itself does not say. No app's or library's name is here.
enum Vocabulary {
  private static let alerts: Set = [
    "alert", "error", "dialog", "confirmation", "prompt", "warning",
  ]
  private static let titles: Set = ["title", "header", "heading", "headline", "question"]
  private static let messages: Set = [
    "message", "msg", "text", "description", "subtitle", "body", "caption", "detail", "details",
    "status", "subtext", "subheadline", "content", "info", "explanation", "string", "prompt",
    "messages", "lines", "texts",
  ]
  private static let buttons: Set = [
    "button", "buttons", "action", "actions", "cancel", "confirm", "ok", "primary", "secondary",
    "choices", "options", "dismiss", "destructive", "positive", "negative", "accept", "btn",
  ]
  /// Words that say that a text is not shown.
  private static let hidden: Set = [
    "id", "identifier", "image", "icon", "symbol", "accessibility", "color", "font", "url", "key",
    "alignment", "style", "analytics", "log",
  ]
  /// Each kind of notice, with the built-in style that is nearest to it.
  private static let notices = [
    "toast": "toast", "toasts": "toast", "toaster": "toast", "snackbar": "toast", "snack": "toast",
    "banner": "toast", "notice": "toast", "notification": "toast", "hud": "hud", "dialog": "dialog",
    "popup": "dialog", "alert": "dialog",
  ]
  private static let verbs: Set = [
    "show", "present", "display", "flash", "make", "enqueue", "success", "error", "info", "warning",
    "failure", "loading", "post", "push", "update", "set", "add",
  ]
  /// The last words of the types that are parts of a notice.
  private static let parts: Set = [
    "action", "button", "option", "choice", "field", "label", "cell", "row", "style", "section",
  ]

  private static func lowered(_ name: String) -> [String] { name.words.map { $0.lowercased() } }

  /// As `showErrorAlert` and `DialogModel` do.
  static func namesAlert(_ name: String) -> Bool {
    lowered(name).contains { alerts.contains($0) || notices[$0] != nil && $0 != "notification" }
  }

  /// Whether a library's function or type seems to show a system alert. Its dialogs and its error
  /// views more often draw their own.
  static func showsAlert(_ name: String) -> Bool {
    let words = lowered(name)
    return words.contains("alert")
      || (words.contains("error") && words.last != "view" && words.last != "error"
        && standIn(for: name) == nil)
      || (words.last == "error" && ["show", "present", "display"].contains(words.first))
  }

  /// As `alertTitle` and `message` do.
  static func namesWords(_ name: String) -> Bool {
    lowered(name).contains {
      ["title", "message", "msg", "text", "description", "subtitle", "body"].contains($0)
    }
  }

  enum Part {
    case title, message, buttons
  }

  /// What an argument or a property of a notice is, by its name.
  static func part(named name: String) -> Part? {
    let words = lowered(name)
    guard !words.contains(where: hidden.contains) else { return nil }
    if words.contains(where: buttons.contains) { return .buttons }
    if words.contains(where: titles.contains), !words.contains("sub") { return .title }
    return words.contains(where: messages.contains) ? .message : nil
  }

  /// The style for the notice that a name speaks of, if it speaks of one.
  static func standIn(for name: String) -> String? {
    let styles = lowered(name).compactMap { notices[$0] }
    return styles.first { $0 == "hud" } ?? styles.first { $0 == "toast" } ?? styles.first
  }

  /// Whether it speaks of a notice by another word than "alert", which may as well be iOS's.
  static func namesOwnNotice(_ name: String) -> Bool {
    lowered(name).contains { notices[$0] != nil && $0 != "alert" }
  }

  /// Whether making a value of this type makes a notice.
  static func isNoticeType(_ type: String) -> Bool {
    let words = lowered(type.lastName)
    let kinds = words.filter { notices[$0] != nil }
    let isSystems =
      ["UI", "NS", "UN"].contains(type.words.first) || type == "IntentDialog"
      || StockAlerts.types.contains(type)
    // Most notifications are messages between objects, or are shown by iOS.
    let isOwn = kinds != ["notification"] || words.joined().contains("inapp")
    return !kinds.isEmpty && !isSystems && isOwn && !parts.contains(words.last ?? "")
  }

  /// Whether a method shows a notice. `owner` is the name of what it is called on, if that speaks of one.
  static func showsNotice(_ method: String, on owner: String?) -> Bool {
    let words = lowered(method)
    let kinds = (words + lowered(owner ?? "")).filter { notices[$0] != nil }
    guard let first = words.first, !kinds.isEmpty,
      !parts.contains(words.last ?? "") || words.count > 3
    else { return false }
    if kinds.allSatisfy({ $0 == "notification" || $0 == "notice" || $0 == "alert" }) {
      return ["show", "present", "display"].contains(first)
    }
    return verbs.contains(first)
      || words.last.map { notices[$0] != nil } == true
        && !["hide", "dismiss", "remove"].contains(first)
  }
}
