extension Screen {
  /// The screen that a screenshot was taken of: its device and orientation, with the picture as its
  /// background. `nil` if no iPhone or iPad has that many pixels.
  public init?(screenshot: Image) {
    guard let device = Device(screenshot: screenshot) else { return nil }
    self.init(
      device: device, orientation: screenshot.width > screenshot.height ? .landscape : .portrait,
      background: .image(screenshot))
  }
}

extension Device {
  /// The pixels of iPads and of phones with a home button that have no name here.
  private static let unlisted: [(width: Double, height: Double, scale: Double)] = [
    (2048, 2732, 2),
    (1668, 2420, 2),
    (1668, 2388, 2),
    (1668, 2224, 2),
    (1620, 2160, 2),
    (1536, 2048, 2),
    (1242, 2208, 3),
    (640, 1136, 2),
  ]

  fileprivate init?(screenshot image: Image) {
    let short = Double(min(image.width, image.height))
    let long = Double(max(image.width, image.height))
    let named = ([.iPhone16] + Self.all).first {
      $0.width * $0.scale == short && $0.height * $0.scale == long
    }
    if let named {
      self = named
    } else if let scale = Self.unlisted.first(where: { $0.width == short && $0.height == long })?
      .scale
    {
      self.init(width: short / scale, height: long / scale, scale: scale, safeArea: Insets(top: 20))
      guard isPad else { return }
      safeArea = Self.iPadAir11.safeArea
      cornerRadius = Self.iPadAir11.cornerRadius
    } else {
      // Other phones with a cut-out share one shape, and are about 400 points wide.
      guard (2.16...2.18).contains(long / short), (800...1400).contains(short) else { return nil }
      let scale = (short / 400).rounded()
      self.init(
        "\(Int(short))x\(Int(long))", short / scale, long / scale, scale: scale, top: 59,
        corner: 55,
        cutout: .island)
    }
  }
}
