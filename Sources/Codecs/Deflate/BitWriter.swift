/// Packs bits into memory, lowest first. It may touch 8 bytes past what it has written.
struct BitWriter {
  /// Where the next whole byte goes.
  private(set) var cursor: UnsafeMutableRawPointer
  private var pending: UInt64 = 0
  private var pendingCount: UInt64 = 0

  init(into start: UnsafeMutableRawPointer) {
    cursor = start
  }

  /// Takes at most 56 bits at once.
  @inline(__always) mutating func write(_ bits: Bits) {
    pending |= bits.value &<< pendingCount
    pendingCount &+= bits.count
    cursor.storeBytes(of: pending.littleEndian, as: UInt64.self)
    cursor += Int(truncatingIfNeeded: pendingCount &>> 3)
    pending &>>= pendingCount & ~7
    pendingCount &= 7
  }

  /// Writes the code of each byte. No code may be longer than 14 bits.
  @inline(__always) mutating func write(
    _ bytes: UnsafePointer<UInt8>, in range: Range<Int>, codes: UnsafePointer<Bits>
  ) {
    var writer = self
    var position = range.lowerBound
    @inline(__always) func code(_ offset: Int) -> Bits { codes[Int(bytes[position &+ offset])] }
    while position &+ 4 <= range.upperBound {
      writer.write(code(0) + code(1) + code(2) + code(3))
      position &+= 4
    }
    while position < range.upperBound {
      writer.write(code(0))
      position &+= 1
    }
    self = writer
  }

  @inline(__always) mutating func padToByte() {
    write(Bits(value: 0, count: (8 &- pendingCount) & 7))
  }
}

/// A short string of bits, the first of them lowest.
struct Bits {
  var value: UInt64
  var count: UInt64

  @inline(__always) static func + (first: Bits, second: Bits) -> Bits {
    Bits(value: first.value | second.value &<< first.count, count: first.count &+ second.count)
  }
}

extension Bits {
  @inline(__always) init(_ value: Int, count: Int) {
    self.init(value: UInt64(truncatingIfNeeded: value), count: UInt64(truncatingIfNeeded: count))
  }
}
