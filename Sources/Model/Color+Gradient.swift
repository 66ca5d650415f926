extension Color {
  /// Colours that are evenly spread along a line. It is a class so that a plain colour stays small.
  package final class Gradient: Hashable, Sendable {
    package let stops: [Color]
    /// Degrees clockwise from upward.
    package let angle: Double

    fileprivate init(stops: [Color], angle: Double) {
      self.stops = stops
      self.angle = angle
    }

    package static func == (a: Gradient, b: Gradient) -> Bool {
      a.stops == b.stops && a.angle == b.angle
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(stops) }
  }

  /// Makes a linear gradient, for a fill. Anywhere else it is the mean of its colours.
  ///
  /// - Parameters:
  ///   - colors: They are evenly spread, from one edge or corner of the shape to the opposite one.
  ///   - angle: The way that they run, in degrees clockwise from upward, as in CSS. It is mirrored
  ///     in a right-to-left locale.
  public init(gradient colors: [Color], angle: Double = 180) {
    self.init(Self.mean(colors.map(\.light)), dark: Self.mean(colors.map(\.dark)))
    guard colors.count > 1 else { return }
    gradient = Gradient(stops: colors.map(\.flattened), angle: angle.isFinite ? angle : 180)
  }

  /// The same colour, or the mean of a gradient.
  package var flattened: Color { Color(light, dark: dark) }

  /// What it is in `appearance`, in both.
  package func settled(in appearance: Appearance) -> Color {
    guard let gradient else { return Color(self[appearance]) }
    return Color(gradient: gradient.stops.map { Color($0[appearance]) }, angle: gradient.angle)
  }

  private static func mean(_ colors: [RGBA]) -> RGBA {
    let sum = colors.reduce(SIMD4<Double>.zero) {
      $0 + SIMD4($1.red, $1.green, $1.blue, 1) * $1.alpha
    }
    guard sum.w > 0 else { return .clear }
    return RGBA(
      red: sum.x / sum.w, green: sum.y / sum.w, blue: sum.z / sum.w,
      alpha: sum.w / Double(colors.count))
  }
}
