/// One stretch of a card's body. Sections run down the card, each as wide as the body.
protocol Section {
  var naturalHeight: Double { get }
  /// Where the card is too low, sections of higher priority take their room first.
  var layoutPriority: Int { get }
  var position: SectionPosition { get }

  /// What it keeps, in a card of this height, however much other sections want.
  func leastHeight(in cardHeight: Double) -> Double
  /// With `spare` more height, or less, if it has spacers to take that up. Only one section may.
  func stretched(by spare: Double) throws -> Self
  /// No higher than `room`.
  func block(within room: Double) throws -> Block
}

enum SectionPosition {
  /// Under the section before it.
  case flowing
  /// At the bottom of a card that has room to spare.
  case bottom
  /// Over the others, from the card's own corner. It takes no room, and is offered all of it.
  case floating
}

extension Section {
  var position: SectionPosition { .flowing }

  func leastHeight(in cardHeight: Double) -> Double { 0 }
  func stretched(by spare: Double) -> Self { self }
}
