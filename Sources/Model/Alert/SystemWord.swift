/// A word that iOS supplies, in each language that iOS ships in.
public struct SystemWord: Hashable, Sendable {
  /// The title of a button that cancels.
  public static let cancel: SystemWord = SystemWord("cancel")
  /// The title of the button that an alert is given when it has none.
  public static let ok: SystemWord = SystemWord("ok")

  /// Those that a spec can name: the titles of buttons, and the sentence of a nameless error.
  package static let all: [SystemWord] = [
    "cancel", "ok", "allow", "dontAllow", "allowOnce", "allowWhileUsing", "keepWhileUsing",
    "changeToAlways", "limitAccess", "allowFullAccess", "askNotToTrack", "delete", "close", "done",
    "operationFailed",
  ].map { SystemWord($0) }

  /// As a spec and a table write it.
  package let name: String
  /// Whether iOS said `ok` in its place before iOS 26.
  private let wasOK: Bool

  /// Makes the title of a prompt's button from its name in a spec, such as `dontAllow`.
  public init?(named typed: String) {
    guard let name = Suggestion.match(typed, in: Self.all.map(\.name)) else { return nil }
    self.init(name)
  }

  package init(_ name: String, wasOK: Bool = false) {
    self.name = name
    self.wasOK = wasOK
  }

  /// What to look for in a table, best first.
  package func keys(isCurrent: Bool) -> [String] {
    isCurrent ? [name + "@26", name] : [wasOK ? "ok" : name]
  }
}
