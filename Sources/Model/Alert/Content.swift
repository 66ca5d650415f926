/// One item of a free-form card. Items size themselves and run down the card, unless they have a
/// frame.
public struct Content: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    case label(Text)
    case image(Image)
    case toggle(isOn: Bool)
    case divider
    case button(Button)
    case progress(Double)
    case symbol(String)
    case spinner
    case slider(Double)
    indirect case field(TextField)
    case spacer(Double?)
    case row([Content])
    case column([Content])
  }

  package var kind: Kind
  /// A fixed place, in points from the top leading corner of the card or of the enclosing stack.
  public var frame: Rect?
  /// A fixed width, for an item with no frame.
  public var width: Double?
  /// A fixed height, for an item with no frame.
  public var height: Double?
  /// The colour of a symbol, an image's shape, a divider or a control, or the fill of a row or a
  /// column.
  public var color: Color?
  /// The corner radius of an image, a button, a row or a column.
  public var cornerRadius: Double?
  /// The gap between the items of a row or a column.
  public var spacing: Double = 8
  /// The space inside the edges of a row or a column.
  public var padding: Double = 0
  /// Where the items of a row or a column lie across it. In a row, leading is the top.
  public var alignment: Text.Alignment?

  /// Whether this is the field that is being typed in.
  package var hasCaret: Bool = false

  package init(_ kind: Kind, frame: Rect? = nil) {
    self.kind = kind
    self.frame = frame
  }

  /// Wrapped text.
  public static func label(_ text: some TextConvertible, frame: Rect? = nil) -> Content {
    Content(.label(text.alertText), frame: frame)
  }

  /// A picture, which keeps its aspect ratio.
  public static func image(_ image: Image, frame: Rect? = nil) -> Content {
    Content(.image(image), frame: frame)
  }

  /// A switch.
  public static func toggle(isOn: Bool, frame: Rect? = nil) -> Content {
    Content(.toggle(isOn: isOn), frame: frame)
  }

  /// A thin rule.
  public static func divider(frame: Rect? = nil) -> Content { Content(.divider, frame: frame) }

  /// A button: plain text, unless it has a fill.
  public static func button(_ button: Button, frame: Rect? = nil) -> Content {
    Content(.button(button), frame: frame)
  }

  /// A progress bar, from 0 to 1.
  public static func progress(_ fraction: Double, frame: Rect? = nil) -> Content {
    Content(.progress(fraction), frame: frame)
  }

  /// A built-in symbol, by its SF Symbols name. With no size, it is as high as a line of text.
  public static func symbol(_ name: String, frame: Rect? = nil) -> Content {
    Content(.symbol(name), frame: frame)
  }

  /// An activity indicator, which turns once a second in an animation.
  public static func spinner(frame: Rect? = nil) -> Content { Content(.spinner, frame: frame) }

  /// A slider, with its knob from 0 to 1.
  public static func slider(_ fraction: Double, frame: Rect? = nil) -> Content {
    Content(.slider(fraction), frame: frame)
  }

  /// A text field.
  public static func field(_ field: TextField, frame: Rect? = nil) -> Content {
    Content(.field(field), frame: frame)
  }

  /// Empty space. With no length, it takes what is left of a row or a column.
  public static func spacer(_ length: Double? = nil) -> Content { Content(.spacer(length)) }

  /// Items side by side, in the reading direction.
  public static func row(_ items: [Content], frame: Rect? = nil) -> Content {
    Content(.row(items), frame: frame)
  }

  /// Items one under another.
  public static func column(_ items: [Content], frame: Rect? = nil) -> Content {
    Content(.column(items), frame: frame)
  }
}
