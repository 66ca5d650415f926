/// A type of on-screen keyboard.
public enum Keyboard: String, CaseIterable, Sendable {
  /// The letters of the screen's language.
  case text
  /// Latin letters, with an at sign and a full stop.
  case email
  /// Latin letters, with a slash and `.com`.
  case url
  /// The ten digits.
  case number
  /// The digits and the locale's decimal separator.
  case decimal
  /// A telephone's keypad.
  case phone
}
