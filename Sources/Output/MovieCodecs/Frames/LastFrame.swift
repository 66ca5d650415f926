/// Remembers the last frame that differed from the one before it.
struct LastFrame<Frame> {
  private var last: Frame?
  private let areSame: (Frame, Frame) -> Bool

  init(areSame: @escaping (Frame, Frame) -> Bool) {
    self.areSame = areSame
  }

  /// `frame` with the one that it replaces, or `nil` if they look the same.
  mutating func advance(to frame: Frame) -> (frame: Frame, earlier: Frame?)? {
    if let last, areSame(frame, last) { return nil }
    defer { last = frame }
    return (frame, last)
  }
}
