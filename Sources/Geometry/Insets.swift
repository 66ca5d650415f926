/// Distances inward from four edges, in points.
public struct Insets: Hashable, Sendable {
  /// The distance from the top edge.
  public var top: Double
  /// The distance from the bottom edge.
  public var bottom: Double
  /// The distance from the left edge.
  public var left: Double
  /// The distance from the right edge.
  public var right: Double

  /// Makes insets. An edge that is left out is 0.
  public init(top: Double = 0, bottom: Double = 0, left: Double = 0, right: Double = 0) {
    self.top = top
    self.bottom = bottom
    self.left = left
    self.right = right
  }

  /// Makes the same inset on every edge.
  public init(all inset: Double) {
    self.init(top: inset, bottom: inset, left: inset, right: inset)
  }
}
