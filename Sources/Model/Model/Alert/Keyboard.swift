/// A type of on-screen keyboard. More may be added, so this is not an enumeration.
public struct Keyboard: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case text, email, url, number, decimal, phone
  }

  package let kind: Kind

  package init(_ kind: Kind) {
    self.kind = kind
  }

  /// The letters of the screen's language.
  public static let text: Keyboard = Keyboard(.text)
  /// Latin letters, with an at sign and a full stop.
  public static let email: Keyboard = Keyboard(.email)
  /// Latin letters, with a slash and `.com`.
  public static let url: Keyboard = Keyboard(.url)
  /// The ten digits.
  public static let number: Keyboard = Keyboard(.number)
  /// The digits and the locale's decimal separator.
  public static let decimal: Keyboard = Keyboard(.decimal)
  /// A telephone's keypad.
  public static let phone: Keyboard = Keyboard(.phone)
}
