/// A mark that points a reader to one element of an alert, wherever the layout puts it.
///
/// The element is named by its catalogue key, by its words in the source language, or by its role:
/// `title`, `cancel`, `field 2` and so on.
public struct Callout: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    case ring
    case number(Int)
    case label(Text)
  }

  package var kind: Kind
  package var target: ElementName
  /// Its colour. The default is a magenta that no built-in style uses.
  public var color: Color?

  /// A ring round an element.
  public static func ring(at element: String, color: Color? = nil) -> Callout {
    Callout(kind: .ring, target: ElementName(element), color: color)
  }

  /// A number in a disc, with a line to an element.
  public static func number(_ number: Int, at element: String, color: Color? = nil) -> Callout {
    Callout(kind: .number(number), target: ElementName(element), color: color)
  }

  /// A label, with an arrow to an element.
  public static func label(_ text: some TextConvertible, at element: String, color: Color? = nil)
    -> Callout
  {
    Callout(kind: .label(text.alertText), target: ElementName(element), color: color)
  }
}

/// What an author calls an element. Where that was written is no part of its value.
package struct ElementName: Hashable, Sendable {
  package let text: String
  @Incidental package var location: FileLocation?

  package init(_ text: String, at location: FileLocation? = nil) {
    self.text = text
    self.location = location
  }
}
