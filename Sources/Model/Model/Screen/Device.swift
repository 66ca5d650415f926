/// A screen's size, density and safe area, in portrait.
public struct Device: Hashable, Sendable {
  package enum Cutout: String, CaseIterable, Sendable { case notch, island }

  /// The name in specs and file names.
  public var name: String
  /// The width in points.
  public var width: Double
  /// The height in points.
  public var height: Double
  /// Pixels to a point.
  public var scale: Double
  /// The margins that the system's own bars take.
  public var safeArea: Insets
  package var cornerRadius: Double = 0
  package var cutout: Cutout?

  /// Makes a device of your own.
  public init(width: Double, height: Double, scale: Double = 3, safeArea: Insets = Insets()) {
    name = "\(width.text())x\(height.text())"
    self.width = width
    self.height = height
    self.scale = scale
    self.safeArea = safeArea
  }

  private init(
    _ name: String, _ width: Double, _ height: Double, scale: Double = 3, top: Double,
    bottom: Double = 34, corner: Double, cutout: Cutout? = nil
  ) {
    self.init(
      width: width, height: height, scale: scale, safeArea: Insets(top: top, bottom: bottom))
    self.name = name
    cornerRadius = corner
    self.cutout = cutout
  }

  private func named(_ name: String) -> Device {
    var device = self
    device.name = name
    return device
  }

  /// 375x667 at 2x.
  public static let iPhoneSE: Device = Device(
    "iphone-se", 375, 667, scale: 2, top: 20, bottom: 0, corner: 0)
  /// 375x667 at 2x.
  public static let iPhone8: Device = iPhoneSE.named("iphone-8")
  /// 375x812 at 3x.
  public static let iPhone13Mini: Device = Device(
    "iphone-13-mini", 375, 812, top: 50, corner: 44, cutout: .notch)
  /// 390x844 at 3x.
  public static let iPhone14: Device = Device(
    "iphone-14", 390, 844, top: 47, corner: 47, cutout: .notch)
  /// 393x852 at 3x.
  public static let iPhone15: Device = iPhone16.named("iphone-15")
  /// 393x852 at 3x: the default.
  public static let iPhone16: Device = Device(
    "iphone-16", 393, 852, top: 59, corner: 55, cutout: .island)
  /// 402x874 at 3x.
  public static let iPhone16Pro: Device = Device(
    "iphone-16-pro", 402, 874, top: 62, corner: 62, cutout: .island)
  /// 440x956 at 3x.
  public static let iPhone16ProMax: Device = Device(
    "iphone-16-pro-max", 440, 956, top: 62, corner: 62, cutout: .island)
  /// 402x874 at 3x.
  public static let iPhone17: Device = iPhone16Pro.named("iphone-17")
  /// 402x874 at 3x.
  public static let iPhone17Pro: Device = iPhone16Pro.named("iphone-17-pro")
  /// 440x956 at 3x.
  public static let iPhone17ProMax: Device = iPhone16ProMax.named("iphone-17-pro-max")
  /// 820x1180 at 2x.
  public static let iPadAir11: Device = Device(
    "ipad-air-11", 820, 1180, scale: 2, top: 24, bottom: 20, corner: 18)
  /// 1032x1376 at 2x.
  public static let iPadPro13: Device = Device(
    "ipad-pro-13", 1032, 1376, scale: 2, top: 24, bottom: 20, corner: 18)

  /// Every built-in device.
  public static let all: [Device] = [
    iPhoneSE, iPhone8, iPhone13Mini, iPhone14, iPhone15, iPhone16, iPhone16Pro, iPhone16ProMax,
    iPhone17, iPhone17Pro, iPhone17ProMax, iPadAir11, iPadPro13,
  ]

  package var isPad: Bool { min(width, height) >= 600 }

  /// The pixels of iPads and of phones with a home button that have no name here.
  private static let unlisted: [(width: Double, height: Double, scale: Double)] = [
    (2048, 2732, 2), (1668, 2420, 2), (1668, 2388, 2), (1668, 2224, 2), (1620, 2160, 2),
    (1536, 2048, 2),
    (1488, 2266, 2), (1242, 2208, 3), (640, 1136, 2),
  ]

  /// The device whose screenshots have this many pixels, if there is one.
  package static func taking(screenshot image: Image) -> (device: Device, orientation: Orientation)?
  {
    let short = Double(min(image.width, image.height))
    let long = Double(max(image.width, image.height))
    let orientation: Orientation = image.width > image.height ? .landscape : .portrait
    let match = ([iPhone16] + all).first {
      $0.width * $0.scale == short && $0.height * $0.scale == long
    }
    if let match { return (match, orientation) }
    if let (_, _, scale) = unlisted.first(where: { $0.width == short && $0.height == long }) {
      var device = Device(
        width: short / scale, height: long / scale, scale: scale, safeArea: Insets(top: 20))
      if device.isPad {
        (device.safeArea, device.cornerRadius) = (iPadAir11.safeArea, iPadAir11.cornerRadius)
      }
      return (device, orientation)
    }
    // Other phones with a cut-out share one shape, and are about 400 points wide.
    guard (2.16...2.18).contains(long / short), (800...1400).contains(short) else { return nil }
    let scale = (short / 400).rounded()
    let device = Device(
      "\(Int(short))x\(Int(long))", short / scale, long / scale, scale: scale, top: 59, corner: 55,
      cutout: .island)
    return (device, orientation)
  }
}
