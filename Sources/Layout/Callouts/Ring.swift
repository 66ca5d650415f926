/// A ring round an element. It draws in, and grows thinner, where its neighbours leave no room.
struct Ring {
  /// All in points, and ours.
  private static let fullWidth = 3.0
  private static let leastWidth = 0.75
  private static let leastRadius = 13.0

  /// Its outer edge.
  let shape: RoundedRect
  let width: Double

  /// `rivals` have rings too, and `others` have none. `nil` if there is no room.
  init?(round target: CalloutTarget, rivals: [CalloutTarget], others: [Rect], within room: Rect) {
    let reach = target.body == target.core ? 7.0 : 5.0
    var outer = target.body.inset(by: -reach).intersection(room)
    for other in others {
      outer = Self.cut(outer, round: target.body, short: other) { gap in max(2, gap - 0.5) }
    }
    for rival in rivals {
      outer = Self.cut(outer, round: target.body, short: rival.body) { gap in gap / 2 - 0.25 }
    }
    let margins = target.core.margins(in: outer)
    let across = min(margins.left, margins.right)
    let down = min(margins.top, margins.bottom)
    width = min(Self.fullWidth, min(across, down) * 0.7)
    guard width >= Self.leastWidth else { return nil }
    // The largest inner curve that clears the corners of the core.
    let x = across - width
    let y = down - width
    let roundest = x + y + (2 * x * y).squareRoot() + width
    shape = RoundedRect(
      outer, radius: min(roundest, max(Self.leastRadius, target.cornerRadius + reach)))
  }

  /// One may lie wholly inside the other.
  func crosses(_ other: Ring) -> Bool {
    func holds(_ a: Ring, _ b: Ring) -> Bool {
      let margins = b.shape.rect.margins(in: a.shape.rect)
      return min(margins.top, margins.bottom, margins.left, margins.right)
        >= a.width + 0.3 * a.shape.radius
    }
    return shape.rect.overlap(with: other.shape.rect) > 0 && !holds(self, other)
      && !holds(other, self)
  }

  func mark(_ color: RGBA) -> Mark { .stroke(shape.inset(by: width / 2).path, color, width: width) }

  /// `outer`, ending on the side of `other` no further from `body` than `share` of their gap.
  private static func cut(
    _ outer: Rect, round body: Rect, short other: Rect, share: (Double) -> Double
  ) -> Rect {
    let gaps: [(side: WritableKeyPath<Insets, Double>, width: Double)] = [
      (\.top, body.y - other.maxY), (\.bottom, other.y - body.maxY),
      (\.left, body.x - other.maxX), (\.right, other.x - body.maxX),
    ]
    guard let gap = gaps.max(by: { $0.width < $1.width }), gap.width > -0.01 else { return outer }
    var cut = Insets()
    cut[keyPath: gap.side] = max(0, body.margins(in: outer)[keyPath: gap.side] - share(gap.width))
    return outer.inset(by: cut)
  }
}
