/// A stretch of an alert's life that can be drawn as frames.
public enum Phase: String, CaseIterable, Sendable {
  /// The arrival. Its last frame is the still.
  case present
  /// The departure. Its last frame is the bare screen.
  case dismiss
  /// The arrival, a hold at rest, and the departure.
  case cycle
  /// Parallax, as the device is tilted once round a circle.
  case tilt
  /// A finger drags the card, then lets go.
  case drag
  /// The alert leaves as a second screen arrives.
  case push
}
