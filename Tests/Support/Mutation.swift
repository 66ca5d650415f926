extension SeededRandom {
  /// `bytes` with a few edits: changed bytes, cuts, repeats, and `fragments` put in.
  package mutating func mutated(_ bytes: [UInt8], fragments: [String]) -> [UInt8] {
    var result = bytes
    for _ in 1...int(1...4) {
      let start = int(0...result.count)
      let range = start..<min(result.count, start + int(1...8))
      switch int(0...9) {
      case 0: result.removeSubrange(start...)
      case 1, 2: result.removeSubrange(range)
      case 3: result.insert(contentsOf: Array(result[range]), at: int(0...result.count))
      case 4, 5: result.replaceSubrange(range.prefix(1), with: [UInt8(int(0...255))])
      default: result.insert(contentsOf: pick(fragments).utf8, at: start)
      }
    }
    return result
  }
}
