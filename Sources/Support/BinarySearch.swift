extension Range<Int> {
  /// The first value that passes a test which all later values pass too; else the upper bound.
  @inlinable package func firstWhereSorted(_ passes: (Int) -> Bool) -> Int {
    var low = lowerBound
    var high = upperBound
    while low < high {
      let middle = low + (high - low) / 2
      if passes(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
