/// One of an alert's actions. A string literal is a default button.
public struct Button: Hashable, Sendable, ExpressibleByStringInterpolation {
  /// What a button does, which decides its look and its place.
  public enum Role: String, CaseIterable, Sendable {
    /// An ordinary action.
    case `default`
    /// Leaves things as they are.
    case cancel
    /// Deletes or discards something.
    case destructive
  }

  /// The words, with any font and colour of their own.
  public var title: Text
  /// What the button does.
  public var role: Role
  /// Whether this is the action that the alert recommends.
  public var isPreferred: Bool
  /// A button that is not enabled is drawn faint.
  public var isEnabled: Bool
  /// Whether a finger is on the button.
  public var isPressed: Bool
  /// Replaces the style's background colour.
  public var fill: Color?
  /// A built-in symbol before the title, by its SF Symbols name.
  public var symbol: String?
  /// Replaces the style's line inside the edge.
  public var border: Card.Border?

  /// Makes a button.
  public init(
    _ title: some TextConvertible, role: Role = .default, isPreferred: Bool = false,
    isEnabled: Bool = true, isPressed: Bool = false, fill: Color? = nil, symbol: String? = nil,
    border: Card.Border? = nil
  ) {
    self.title = title.alertText
    self.role = role
    self.isPreferred = isPreferred
    self.isEnabled = isEnabled
    self.isPressed = isPressed
    self.fill = fill
    self.symbol = symbol
    self.border = border
  }

  /// Makes a default button.
  public init(stringLiteral title: String) {
    self.init(title)
  }

  /// An ordinary action.
  public static func `default`(_ title: some TextConvertible) -> Button { Button(title) }

  /// The action that leaves things as they are.
  public static func cancel(_ title: some TextConvertible) -> Button {
    Button(title, role: .cancel)
  }

  /// An action that deletes or discards something.
  public static func destructive(_ title: some TextConvertible) -> Button {
    Button(title, role: .destructive)
  }

  /// The action that the alert recommends.
  public static func preferred(_ title: some TextConvertible) -> Button {
    Button(title, isPreferred: true)
  }
}
