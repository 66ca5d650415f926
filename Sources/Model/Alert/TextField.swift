/// A box for typing in.
public struct TextField: Hashable, Sendable {
  /// The hint that shows while nothing is typed.
  public var placeholder: Text?
  /// What has been typed.
  public var text: Text?
  /// Whether what has been typed shows as dots.
  public var isSecure: Bool

  /// Makes a field.
  public init(
    placeholder: (any TextConvertible)? = nil, text: (any TextConvertible)? = nil,
    isSecure: Bool = false
  ) {
    self.placeholder = placeholder?.alertText
    self.text = text?.alertText
    self.isSecure = isSecure
  }
}
