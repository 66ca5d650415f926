import AlertShotModel
import AlertShotText

extension Mark {
  /// A built-in symbol, in the largest square that lies in the middle of `frame`.
  package static func symbol(
    _ name: String, in frame: Rect, color: RGBA, isRightToLeft: Bool = false
  ) throws -> Mark {
    let symbol = try Symbol(name)
    return .fill(symbol.path(in: frame, isMirrored: isRightToLeft && symbol.followsReading), color)
  }
}
