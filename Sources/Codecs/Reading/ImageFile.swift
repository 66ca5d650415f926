/// An image whose header has been read, and found to be within the limits.
protocol ImageFile {
  /// Upright, in pixels.
  var size: (width: Int, height: Int) { get }

  func pixels(convertsColor: Bool) throws -> Bitmap
}

extension AlertShotError {
  package static let outOfMemory: AlertShotError = AlertShotError(
    .pastLimit, "there is not enough memory for this image; use a smaller size or fewer jobs")
  static func damaged(_ format: String, _ fault: String, file: String) -> AlertShotError {
    AlertShotError("this \(format) is damaged: \(fault); export or copy it again", file: file)
  }

  static func truncated(_ format: String, file: String) -> AlertShotError {
    AlertShotError("this \(format) is cut short; export or copy it again", file: file)
  }
}
