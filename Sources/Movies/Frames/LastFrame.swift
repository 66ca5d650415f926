/// Remembers the last frame that differed from the one before it.
struct LastFrame<Frame> {
  var last: Frame?
  let areSame: (Frame, Frame) -> Bool

  /// `frame` with the one that it replaces, or `nil` if they look the same.
  mutating func advance(to frame: Frame) -> (frame: Frame, earlier: Frame?)? {
    if let last, areSame(frame, last) { return nil }
    defer { last = frame }
    return (frame, last)
  }
}
