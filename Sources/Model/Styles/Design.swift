/// Every value of one form of a style. Lengths are points at the default text size. The defaults
/// are a white card, set with the measurements of the stock alert.
package struct Design: Hashable, Sendable {
  /// How the card finds its size and place.
  package struct Fit: Hashable, Sendable {
    /// The least space between the card and the sides of the safe area.
    package var margin: Double = 8
    package var minimumHeight: Double = 0
    /// Whether the card is placed in the safe area rather than on the screen. Where the style does
    /// not say, it is centred on the screen, and at the top or the bottom keeps to the safe area.
    package var usesSafeArea: Bool?
    /// Whether the frame is rounded outward to whole points rather than to device pixels.
    package var wholePoints: Bool = false
    /// Whether a card that holds only free-form content takes that content's width.
    package var hugsContent: Bool = false
    /// If set, a card with no banner, field or button narrows to what it holds, as far as this.
    package var minimumWidth: Double?
  }

  /// What changes at the accessibility text sizes.
  package struct Accessibility: Hashable, Sendable {
    package var width: Double?
    package var margin: Double?
    package var stacksButtons: Bool = false
  }

  package struct Separator: Hashable, Sendable {
    package var color: Color = Color(white: 0, alpha: 0.26)
    /// `nil` is one device pixel.
    package var width: Double?
  }

  package struct Close: Hashable, Sendable {
    package var isShown: Bool = false
    package var size: Double = 32
    package var inset: Double = 0
    package var color: Color = Color(white: 0.56)
  }

  /// What changes where a sheet comes from an anchor. The defaults are ours.
  package struct Popover: Hashable, Sendable {
    /// Its width on a phone. With none, a phone shows the usual sheet.
    package var phoneWidth: Double?
    package var padWidth: Double = 304
    /// Taken from the space under its texts.
    package var tightening: Double = 0
    package var shadow: Card.Shadow = Card.Shadow(opacity: 0.175, radius: 59)
    package var transition: Transition = .popover
  }

  /// The release of iOS that the system's own parts, such as the keyboard, look like.
  package enum System: String, CaseIterable, Sendable {
    case classic = "ios18"
    case glass = "ios26"
  }

  package var card: Card = Card(width: 270, fill: .white, cornerRadius: 8)
  package var fit: Fit = Fit()
  package var accessibility: Accessibility = Accessibility()
  /// What the card does to the screen behind it, under its fill.
  package var material: Material?
  package var overlay: Overlay = Overlay(color: .black.opacity(0.4))
  package var transition: Transition = .zoom
  package var title: TextStyle = TextStyle(17, .semibold, lineHeight: 22, color: .black)
  package var message: TextStyle = TextStyle(13, lineHeight: 16, color: .black, scaling: .footnote)
  /// If set, a title or a message that is alone takes the title's style with these changes.
  package var lone: TextStyle?
  package var header: HeaderStyle = HeaderStyle()
  package var icon: IconStyle = IconStyle()
  package var fields: FieldStyle = FieldStyle()
  package var buttons: ButtonStyle = ButtonStyle()
  package var separator: Separator = Separator()
  package var close: Close = Close()
  package var popover: Popover = Popover()
  package var system: System = .classic
  /// The colour of free-form buttons and progress bars.
  package var tint: Color = Color(hex: 0x007AFF)
  /// Text with a lower WCAG contrast ratio is reported.
  package var minimumContrast: Double = 3
  /// Whether it stands for `UIAlertController`, which refuses some alerts.
  package var isStock: Bool = false

  package init() {}

  /// With no dimming, and its buttons in a stack. `nil` where the device shows the usual sheet.
  package func asPopover(on device: Device) -> Design? {
    guard let width = device.isPad ? popover.padWidth : popover.phoneWidth else { return nil }
    var design = self
    design.card.width = width
    design.card.shadow = popover.shadow
    design.overlay = .clear
    design.transition = popover.transition
    design.buttons.arrangement = .stack
    return design
  }

  init(_ changes: (inout Design) -> Void) {
    changes(&self)
  }
}
