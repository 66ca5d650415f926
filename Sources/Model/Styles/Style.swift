/// How alerts look. A style is only values: nothing in layout or painting knows one by name.
public struct Style: Hashable, Sendable {
  /// The name in reports and file names.
  public var name: String
  /// The alert's, and perhaps the sheet's. On the heap, since every variant copies its alert.
  private var designs: [Design]

  package init(name: String, alert: Design, sheet: Design? = nil) {
    self.name = name
    designs = [alert]
    self.sheet = sheet
  }

  package var alert: Design {
    get { designs[0] }
    set { designs[0] = newValue }
  }

  /// The action sheet's design, where it differs from the alert's.
  package var sheet: Design? {
    get { designs.dropFirst().first }
    set { designs.replaceSubrange(1..., with: newValue.map { [$0] } ?? []) }
  }

  /// Every built-in style, which is what `all` means in a spec.
  public static let all: [Style] = [
    ios18, ios26, plain, adaptive, falling, dialog, badge, toast, hud,
  ]

  package subscript(kind: Alert.Kind) -> Design {
    // Unlike `get`, this copies only the part that the caller reads.
    _read { yield designs[kind == .sheet ? designs.count - 1 : 0] }
    set { if kind == .sheet { sheet = newValue } else { alert = newValue } }
  }
}
