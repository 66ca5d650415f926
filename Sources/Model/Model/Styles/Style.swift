/// How alerts look. A style is only values: nothing in layout or painting knows one by name.
public struct Style: Hashable, Sendable {
  /// The name in reports and file names.
  public var name: String
  package var alert: Design
  /// The action sheet's design, where it differs from the alert's.
  package var sheet: Design?

  package init(name: String, alert: Design, sheet: Design? = nil) {
    self.name = name
    self.alert = alert
    self.sheet = sheet
  }

  /// Every built-in style.
  public static let all: [Style] = [ios18, ios26, plain, adaptive, falling, dialog]

  package subscript(kind: Alert.Kind) -> Design {
    get { kind == .sheet ? sheet ?? alert : alert }
    set { if kind == .sheet { sheet = newValue } else { alert = newValue } }
  }
}
