/// The spacing of the title and the message. The defaults are measured from the stock alert.
package struct HeaderStyle: Hashable, Sendable {
  /// What the vertical distances run between.
  package enum Measure: String, CaseIterable, Sendable {
    case baselines, boxes
  }

  package var measure: Measure = .baselines
  package var top: Ramp = 36
  /// Between the title and the message.
  package var gap: Ramp = 20
  package var bottom: Ramp = 24
  /// Replaces `bottom` under a title or a message that is alone.
  package var loneBottom: Double?
  /// Replaces `top` and `bottom` where there is a banner.
  package var withBanner: Double?
  /// Whether a title or a message that is alone, and on one line, is centred unless `lone` aligns it.
  package var centersLoneLine: Bool = false
  /// From the sides of the card.
  package var inset: Double = 16
  package var titleInset: Double?
  /// A fixed box, in which the title is centred and cut to fit.
  package var titleHeight: Double?
  /// A fixed box, in which the message is centred and cut to fit.
  package var messageHeight: Double?
  /// Above and below free-form content.
  package var contentPadding: Double = 20
  /// Whether a short last word takes the word before it down to its line, as in UIKit.
  package var avoidsOrphans: Bool = true

  package init() {}
}
