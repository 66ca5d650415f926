extension LayoutContext {
  /// A built-in symbol in a colour or a gradient, turned to the reading direction.
  func symbol(_ name: String, in frame: Rect, color: Color) throws -> Mark {
    let symbol = try Symbol(name)
    let path = symbol.path(in: frame, isMirrored: isRightToLeft && symbol.followsReading)
    return fill(path, color, across: frame.fitting(Size(width: 1, height: 1)))
  }
}

extension Mark {
  /// A built-in symbol, in the largest square that lies in the middle of `frame`.
  package static func symbol(
    _ name: String, in frame: Rect, color: RGBA, isRightToLeft: Bool = false
  ) throws -> Mark {
    let symbol = try Symbol(name)
    return .fill(symbol.path(in: frame, isMirrored: isRightToLeft && symbol.followsReading), color)
  }
}
