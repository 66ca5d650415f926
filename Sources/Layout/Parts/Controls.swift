/// Drawings of the system's small controls.
extension LayoutContext {
  static let switchSize = Size(width: 51, height: 31)
  static let sliderHeight = 28.0
  static let spinnerSide = 32.0

  func toggle(isOn: Bool, in frame: Rect, color: Color?) -> [Mark] {
    let side = max(0, min(frame.width, frame.height) - 4)
    let x = x(isOn ? .trailing : .leading, slack: frame.width - 4 - side)
    let knob = RoundedRect(
      Rect(x: frame.x + 2 + x, y: frame.y + 2, width: side, height: side), radius: side)
    let track = RoundedRect(frame, radius: frame.height)
    return [fill(track, isOn ? color ?? .systemGreen : .systemFill)] + marks(ofKnob: knob)
  }

  func progressBar(_ fraction: Double, in frame: Rect, color: Color?) -> [Mark] {
    var done = frame
    done.width *= fraction.isNaN ? 0 : fraction.clamped(to: 0...1)
    done.x += x(.leading, slack: frame.width - done.width)
    return [
      .fill(RoundedRect(frame, radius: frame.height), rgba(.systemFill)),
      fill(RoundedRect(done, radius: frame.height), color ?? design.tint),
    ]
  }

  func slider(_ fraction: Double, in frame: Rect, color: Color?) -> [Mark] {
    guard !frame.isEmpty else { return [] }
    let side = min(Self.sliderHeight, frame.height, frame.width)
    let travel = (frame.width - side) * (fraction.isNaN ? 0 : fraction.clamped(to: 0...1))
    let knob = mirrored(
      Rect(x: travel, y: (frame.height - side) / 2, width: side, height: side), in: frame.width)
    let track = Rect(
      x: frame.x, y: frame.center.y - side / 14, width: frame.width, height: side / 7)
    return progressBar((travel + side / 2) / frame.width, in: track, color: color)
      + marks(ofKnob: RoundedRect(knob.offset(by: frame.origin), radius: side), sigma: 2.5, drop: 1)
  }

  /// The darkest spoke is at the top, and those that it has passed fade behind it.
  func spinner(in frame: Rect, color: Color?) -> Mark {
    let side = min(frame.width, frame.height)
    let color = rgba(color ?? .label.opacity(0.65))
    let spokes = (0..<Sample.spokes).map { spoke -> Mark in
      let share = Double(spoke) / Double(Sample.spokes)
      let outward = Point(x: -sin(2 * .pi * share), y: -cos(2 * .pi * share)) * side
      return .stroke(
        Path(through: [frame.center + outward * 0.235, frame.center + outward * 0.44]),
        color.faded(to: max(0.25, 1 - 1.25 * share)), width: side * 0.12)
    }
    return .spinning(spokes, about: frame.center)
  }

  private func marks(ofKnob knob: RoundedRect, sigma: Double = 2, drop: Double = 2) -> [Mark] {
    let shadow = Shadow(
      sigma: sigma, offset: Point(x: 0, y: drop), color: RGBA(white: 0, alpha: 0.18))
    return [shadow.mark(under: knob), .fill(knob, .white)]
  }
}
