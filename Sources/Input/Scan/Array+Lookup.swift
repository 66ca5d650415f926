extension Array {
  subscript(safe index: Int) -> Element? { indices.contains(index) ? self[index] : nil }

  /// The number of elements that pass a test, where they all come before those that fail it.
  func partitionPoint(_ passes: (Element) -> Bool) -> Int {
    var range = indices
    while !range.isEmpty {
      let middle = (range.lowerBound + range.upperBound) / 2
      range = passes(self[middle]) ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return range.lowerBound
  }
}

extension Array where Element: Hashable {
  /// Of several that are as common, the first.
  var commonest: Element? {
    let counts = Dictionary(map { ($0, 1) }, uniquingKeysWith: +)
    let most = counts.values.max()
    return first { counts[$0] == most }
  }
}
