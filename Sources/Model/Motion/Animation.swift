/// One phase of a transition: a track for each layer that moves.
public struct Animation: Hashable, Sendable {
  /// The timing of every track that has none of its own.
  public var timing: Timing
  /// The card's track.
  public var card: Track?
  /// The overlay's track. Only its opacity counts.
  public var overlay: Track?
  /// The presenting screen's track.
  public var presenter: Track?
  /// The next screen's track, in a push.
  public var next: Track?

  /// Makes an animation. In a presentation, an overlay with no track fades in. In a dismissal or a
  /// push, a layer with no track runs its presentation backwards.
  public init(
    _ timing: Timing, card: Track? = nil, overlay: Track? = nil, presenter: Track? = nil,
    next: Track? = nil
  ) {
    self.timing = timing
    self.card = card
    self.overlay = overlay
    self.presenter = presenter
    self.next = next
  }

  package static var layers: [WritableKeyPath<Animation, Track?>] {
    [\.card, \.overlay, \.presenter, \.next]
  }

  private var tracks: [Track] { [card, overlay, presenter, next].compactMap { $0 } }

  /// Seconds until the last track ends.
  var duration: Double {
    tracks.map { $0.delay + ($0.timing ?? timing).duration }.max() ?? timing.duration
  }

  /// This animation, with each missing track taken from `presentation`, backwards.
  func undoing(_ presentation: Animation) -> Animation {
    Animation(
      timing, card: card ?? presentation.card?.reversed,
      overlay: overlay ?? presentation.overlay?.reversed,
      presenter: presenter ?? presentation.presenter?.reversed, next: next)
  }

  package func validate() throws {
    try timing.validate()
    for track in tracks { try track.validate() }
  }
}
