extension Coding<Color> {
  /// A colour, or `{gradient, angle}`.
  static var fill: Coding {
    typealias Draft = (stops: [Color], angle: Double)
    let counts = 2...64
    let stops = color.strictList.refusing(
      "a gradient needs a list of 2 to 64 colours; write one such as [systemBlue, systemPurple]"
    ) { !counts.contains($0.items?.count ?? 0) }
    .constrained(["minItems": .int(counts.lowerBound), "maxItems": .int(counts.upperBound)])
    let mapping = Coding<Draft>.record(
      "a gradient", ([], 180),
      [
        Key("gradient", \.stops, stops, "Colours, evenly spread."),
        Key("angle", \.angle, .angle, "The way that they run: 90 is to the right, 180 downward."),
      ]
    ).constrained(.requiring("gradient"))
    return Coding(
      read: { node, current, context in
        guard node.items == nil else {
          throw AlertShotError("found a list where a fill is needed; write {gradient: [colours]}")
        }
        guard node.member("gradient") ?? node.member("angle") != nil else {
          return try color(node, over: current?.flattened, in: context)
        }
        let draft = try mapping(node, in: context)
        guard !draft.stops.isEmpty else {
          throw AlertShotError("an angle needs colours; add 'gradient'")
        }
        return Color(gradient: draft.stops, angle: draft.angle)
      },
      write: { fill in
        fill.gradient.map { mapping.write(($0.stops, $0.angle)) } ?? color.write(fill)
      },
      schema: { .anyOf(color.schema($0), mapping.schema($0)) }
    ).named("fill")
  }
}
