/// A scripted gesture, for the `drag` phase.
public struct Drag: Hashable, Sendable {
  /// Where the finger is at one moment.
  public struct Touch: Hashable, Sendable {
    /// Seconds from the start of the phase.
    public var time: Double
    /// The position in screen points.
    public var position: Point

    /// Makes a touch.
    public init(time: Double, x: Double, y: Double) {
      self.time = time
      position = Point(x: x, y: y)
    }
  }

  /// The finger moves straight from each touch to the next, and lifts at the last. With no
  /// touches, it starts on the card and drags far enough to dismiss it.
  public var path: [Touch]
  /// Whether a disc shows the finger.
  public var showsMarker: Bool

  /// Makes a gesture.
  public init(path: [Touch] = [], showsMarker: Bool = false) {
    self.path = path
    self.showsMarker = showsMarker
  }

  func position(at time: Double) -> Point {
    guard let next = path.firstIndex(where: { $0.time > time }) else {
      return path.last?.position ?? .zero
    }
    guard next > 0 else { return path[0].position }
    let from = path[next - 1]
    let to = path[next]
    return from.position + (to.position - from.position)
      * ((time - from.time) / (to.time - from.time))
  }

  package func validate() throws {
    var previous = 0.0
    for touch in path {
      guard (previous...Limits.seconds).contains(touch.time), touch.position.length <= 1e6 else {
        throw AlertShotError(
          "the touch at \(touch.time.text()) s is out of order or out of range; times must rise from 0"
        )
      }
      previous = touch.time
    }
  }
}
