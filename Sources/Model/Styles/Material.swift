/// A filter on the screen behind a surface, in encoded sRGB from 0 to 1.
package struct Material: Hashable, Sendable {
  /// Pulls the screen's brightness toward a curve, which is what keeps the stock card readable.
  package struct Tone: Hashable, Sendable {
    /// The four values of a cubic Bezier in the Rec. 709 luma.
    package var curve: SIMD4<Double> = [0, 1.0 / 3, 2.0 / 3, 1]
    /// The curve's share of the result.
    package var amount: Double = 0
    /// Added after the saturation.
    package var brightness: Double = 0
    /// The share of the screen that is seen through a much wider blur.
    package var haze: Double = 0
  }

  /// The Gaussian's standard deviation, in points.
  package var blur: Double
  package var saturation: Double
  /// How far in from the edge it bends the view of the screen, in points.
  package var refraction: Double = 0
  package var light: Tone = Tone()
  package var dark: Tone = Tone()

  package init(blur: Double = 30, saturation: Double = 1) {
    self.blur = blur
    self.saturation = saturation
  }

  package func tone(in appearance: Appearance) -> Tone { appearance == .dark ? dark : light }

  /// What it does to colours, with `tint` laid over the result.
  package func filter(in appearance: Appearance, tint: RGBA) -> ColorFilter {
    ColorFilter(
      tone: tone(in: appearance), saturation: saturation, clipsLast: refraction > 0, tint: tint)
  }
}
