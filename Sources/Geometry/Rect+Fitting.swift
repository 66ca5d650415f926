extension Rect {
  /// The largest rectangle of `size`'s shape in the middle of this one.
  package func fitting(_ size: Size) -> Rect {
    centering(size, scale: min(width / size.width, height / size.height))
  }

  /// The smallest rectangle of `size`'s shape that covers this one, about the same centre.
  package func filling(_ size: Size) -> Rect {
    centering(size, scale: max(width / size.width, height / size.height))
  }

  private func centering(_ size: Size, scale: Double) -> Rect {
    let scaled = Rect(size: size).scaled(by: scale)
    return scaled.offset(by: center - scaled.center)
  }
}
