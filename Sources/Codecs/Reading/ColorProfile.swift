import AlertShotCLCMS

/// The colour space that a file says its pixels are in.
final class ColorProfile {
  private let handle: cmsHPROFILE

  /// `nil` if the bytes are not an ICC profile.
  init?(icc: [UInt8]) {
    guard !icc.isEmpty, let handle = cmsOpenProfileFromMem(icc, UInt32(icc.count)) else {
      return nil
    }
    self.handle = handle
  }

  /// From the code points of ITU-T H.273. `nil` for high dynamic range and other rare spaces.
  init?(primaries: UInt8, transfer: UInt8) {
    guard var corners = Self.chromaticities(primaries), let parameters = Self.curve(transfer),
      let curve = cmsBuildParametricToneCurve(nil, 4, parameters)
    else { return nil }
    defer { cmsFreeToneCurve(curve) }
    var d65 = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
    guard let handle = cmsCreateRGBProfile(&d65, &corners, [curve, curve, curve]) else {
      return nil
    }
    self.handle = handle
  }

  deinit {
    cmsCloseProfile(handle)
  }

  /// Leaves the pixels alone if the profile is neither RGB nor grey, or cannot be used.
  func convertToSRGB(_ bitmap: inout Bitmap) {
    if cmsGetColorSpace(handle) == cmsSigGrayData { return convertGray(&bitmap) }
    let format = bitmap.hasAlpha ? alertshot_format_rgba : alertshot_format_rgb
    withTransform(from: format, to: format) { transform in
      if !Self.isIdentity(transform, channels: bitmap.channels) { Self.apply(transform, &bitmap) }
    }
  }

  /// Turns four inverted inks into R, G, B and a spare byte. False if this is no CMYK profile.
  func convertInksToSRGB(_ bitmap: inout Bitmap) -> Bool {
    withTransform(from: alertshot_format_inverted_cmyk, to: alertshot_format_rgba) {
      Self.apply($0, &bitmap)
    }
  }

  private func convertGray(_ bitmap: inout Bitmap) {
    withTransform(from: alertshot_format_gray, to: alertshot_format_rgb) { transform in
      let levels = [UInt8](count: 256 * 3) { cmsDoTransform(transform, [UInt8](0...255), $0, 256) }
      for i in stride(from: 0, to: bitmap.bytes.count, by: bitmap.channels) {
        for j in i..<i + 3 { bitmap.bytes[j] = levels[Int(bitmap.bytes[j]) * 3 + 1] }
      }
    }
  }

  @discardableResult
  private func withTransform(from input: UInt32, to output: UInt32, _ body: (cmsHTRANSFORM) -> Void)
    -> Bool
  {
    guard let sRGB = cmsCreate_sRGBProfile() else { return false }
    defer { cmsCloseProfile(sRGB) }
    guard
      let transform = cmsCreateTransform(handle, input, sRGB, output, UInt32(INTENT_PERCEPTUAL), 0)
    else { return false }
    defer { cmsDeleteTransform(transform) }
    body(transform)
    return true
  }

  private static func apply(_ transform: cmsHTRANSFORM, _ bitmap: inout Bitmap) {
    let count = UInt32(bitmap.width * bitmap.height)
    bitmap.bytes.withUnsafeMutableBytes {
      cmsDoTransform(transform, $0.baseAddress, $0.baseAddress, count)
    }
  }

  /// Profiles that all mean sRGB differ by rounding, which must not change a screenshot's pixels.
  private static func isIdentity(_ transform: cmsHTRANSFORM, channels: Int) -> Bool {
    let levels: [UInt8] = [0, 36, 73, 109, 146, 182, 219, 255]
    var probe: [UInt8] = []
    for index in 0..<512 {
      probe += [levels[index % 8], levels[index / 8 % 8], levels[index / 64], 255].prefix(channels)
    }
    var result = probe
    cmsDoTransform(transform, probe, &result, 512)
    return zip(probe, result).allSatisfy { abs(Int($0) - Int($1)) <= 1 }
  }

  private static func chromaticities(_ code: UInt8) -> cmsCIExyYTRIPLE? {
    func point(_ x: Double, _ y: Double) -> cmsCIExyY { cmsCIExyY(x: x, y: y, Y: 1) }
    return switch code {
    case 1: .init(Red: point(0.64, 0.33), Green: point(0.3, 0.6), Blue: point(0.15, 0.06))
    case 9: .init(Red: point(0.708, 0.292), Green: point(0.17, 0.797), Blue: point(0.131, 0.046))
    case 12: .init(Red: point(0.68, 0.32), Green: point(0.265, 0.69), Blue: point(0.15, 0.06))
    default: nil
    }
  }

  /// Gamma, a, b, c and d of the curve that is `(a x + b) ^ gamma` from d on, and `c x` below it.
  private static func curve(_ code: UInt8) -> [Double]? {
    switch code {
    case 1, 6, 14, 15: [1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081]
    case 4: [2.2, 1, 0, 0, 0]
    case 8: [1, 1, 0, 0, 0]
    case 13: [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
    default: nil
    }
  }
}
