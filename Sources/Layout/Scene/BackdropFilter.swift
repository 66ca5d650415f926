/// What a surface does to the screen behind it.
package struct BackdropFilter: Hashable, Sendable {
  /// What glass adds to a blur.
  package struct Optics: Hashable, Sendable {
    /// The standard deviation of the wide blur, in points. Measured.
    package static let hazeBlur: Double = 90

    /// In the coordinates of the mark.
    package var lens: Lens?
    /// The wide blur's share.
    package let haze: Double
    /// The opacity of a black that lies under the glass.
    package let shade: Double
  }

  /// The Gaussian's standard deviation, in points.
  package let blur: Double
  /// Applied before the blur; or, where there are optics, after all else.
  package let color: ColorFilter
  /// What stands in for a transparent screen. With none, the result may be translucent.
  package let matte: RGBA?
  package var optics: Optics?
}
