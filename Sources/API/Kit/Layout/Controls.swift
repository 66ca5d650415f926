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
      knob.shadow(sigma: 2, offset: Point(x: 0, y: 2), color: RGBA(white: 0, alpha: 0.18)),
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

  func closeButton(_ close: CloseButton, in frame: Rect) -> [Mark] {
    if let image = (close.isPressed ? close.pressedImage : nil) ?? close.image {
      let isFaded = close.isPressed && close.pressedImage == nil
      return [.picture(.image(image, opacity: isFaded ? 0.5 : 1), in: frame.fitting(image.size))]
    }
    let corners = frame.inset(by: frame.width / 3).corners
    let cross = Path([.move(corners[0]), .line(corners[2]), .move(corners[1]), .line(corners[3])])
    let disc = RoundedRect(frame.inset(by: frame.width / 10), radius: frame.width)
    return (close.isPressed ? [.fill(disc, rgba(design.close.color).faded(to: 0.3))] : [])
      + [.stroke(cross, rgba(design.close.color), width: frame.width / 18)]
  }
}

extension RoundedRect {
  /// A Gaussian has all but vanished three sigmas out.
  func shadowBounds(sigma: Double, offset: Point) -> Rect {
    rect.offset(by: offset).inset(by: -3 * sigma)
  }

  func shadow(sigma: Double, offset: Point, color: RGBA) -> Mark {
    var local = self
    (local.rect.x, local.rect.y) = (3 * sigma, 3 * sigma)
    return .picture(
      .shadow(local, sigma: sigma, color), in: shadowBounds(sigma: sigma, offset: offset))
  }
}

extension Rect {
  /// The largest rectangle of `size`'s shape in the middle of this one.
  package func fitting(_ size: Size) -> Rect {
    centering(size, scale: min(width / size.width, height / size.height))
  }

  /// The smallest rectangle of `size`'s shape that covers this one, about the same centre.
  func filling(_ size: Size) -> Rect {
    centering(size, scale: max(width / size.width, height / size.height))
  }

  private func centering(_ size: Size, scale: Double) -> Rect {
    let scaled = Rect(size: size).scaled(by: scale)
    return scaled.offset(by: center - scaled.center)
  }
}
