extension [UInt8] {
  /// `count` bytes that `fill` writes, without being zeroed first.
  package init(count: Int, filledBy fill: (UnsafeMutablePointer<UInt8>) throws -> Void) rethrows {
    try self.init(unsafeUninitializedCapacity: count) { buffer, filled in
      guard let base = buffer.baseAddress else { return }
      Self.preferHugePages(at: base, count: count)
      try fill(base)
      filled = count
    }
  }

  /// Faulting in a screenshot 4 KB at a time takes a third as long as decoding it.
  private static func preferHugePages(at start: UnsafeMutableRawPointer, count: Int) {
    #if os(Linux)
      let page = 2 << 20
      let skipped = -Int(bitPattern: start) & (page - 1)
      let length = (count - skipped) / page * page
      if length > 0 { madvise(start + skipped, length, MADV_HUGEPAGE) }
    #endif
  }

  /// The low `size` bytes of `value`, highest first.
  package static func bigEndian(_ value: some BinaryInteger, size: Int = 4) -> [UInt8] {
    littleEndian(value, size: size).reversed()
  }

  /// The low `size` bytes of `value`, lowest first.
  package static func littleEndian(_ value: some BinaryInteger, size: Int = 4) -> [UInt8] {
    (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }

  /// The unsigned number in `size` bytes (at most 4), or `nil` past the end.
  func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int? {
    guard offset >= 0, offset <= count - size else { return nil }
    return (0..<size).reduce(0) { $0 << 8 | Int(self[offset + (isBigEndian ? $1 : size - 1 - $1)]) }
  }

  package func matches(_ text: String, at offset: Int = 0) -> Bool {
    dropFirst(offset).starts(with: text.utf8)
  }
}
