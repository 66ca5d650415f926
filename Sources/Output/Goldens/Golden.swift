import AlertShotCodecs
import AlertShotCore

/// What is found where an image's golden should be.
enum Golden {
  case missing(path: String)
  case unreadable(path: String, reason: String)
  case compared(Comparison, expected: Bitmap, mark: GoldenMark?)

  init(at path: String, against image: some RowSource, tolerance: Tolerance, jobs: Int) {
    guard Files.exists(path) else {
      self = .missing(path: path)
      return
    }
    do {
      let bytes = try Files.read(path, limit: Limits.imageFileBytes, kind: "golden")
      // Optimisers add and drop colour tags freely, so the stored values are what is compared.
      let expected = try ImageDecoder.decode(bytes, file: path, convertsColor: false)
      let actual = image as? Bitmap ?? Bitmap(image)
      self = .compared(
        Comparison(expected: expected, actual: actual, tolerance: tolerance, jobs: jobs),
        expected: expected, mark: GoldenMark(in: bytes))
    } catch {
      self = .unreadable(path: path, reason: AlertShotError(error).message)
    }
  }

  var exists: Bool { if case .missing = self { false } else { true } }
  var mark: GoldenMark? { if case .compared(_, _, let mark) = self { mark } else { nil } }

  var finding: String {
    switch self {
    case .missing(let path): "there is no golden at \(path)"
    case .unreadable(let path, let reason): "the golden \(path) cannot be compared: \(reason)"
    case .compared(let comparison, _, _): comparison.summary
    }
  }

  var comparison: Comparison? {
    if case .compared(let comparison, _, _) = self { comparison } else { nil }
  }
}
