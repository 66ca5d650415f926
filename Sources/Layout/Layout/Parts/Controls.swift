import AlertShotModel

/// Drawings of the system's small controls.
extension LayoutContext {
  static let switchSize = Size(width: 51, height: 31)

  func toggle(isOn: Bool, in frame: Rect, color: Color?) -> [Mark] {
    let side = max(0, min(frame.width, frame.height) - 4)
    let x = x(isOn ? .trailing : .leading, slack: frame.width - 4 - side)
    let knob = RoundedRect(
      Rect(x: frame.x + 2 + x, y: frame.y + 2, width: side, height: side), radius: side)
    return [
      .fill(
        RoundedRect(frame, radius: frame.height), rgba(isOn ? color ?? .systemGreen : .systemFill)),
      Shadow(sigma: 2, offset: Point(x: 0, y: 2), color: RGBA(white: 0, alpha: 0.18)).mark(
        under: knob),
      .fill(knob, .white),
    ]
  }

  func progressBar(_ fraction: Double, in frame: Rect, color: Color?) -> [Mark] {
    var done = frame
    done.width *= fraction.isNaN ? 0 : fraction.clamped(to: 0...1)
    done.x += x(.leading, slack: frame.width - done.width)
    return [
      .fill(RoundedRect(frame, radius: frame.height), rgba(.systemFill)),
      .fill(RoundedRect(done, radius: frame.height), rgba(color ?? design.tint)),
    ]
  }
}
