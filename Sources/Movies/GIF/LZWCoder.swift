/// Compresses the 8-bit indices of one GIF image (GIF89a, appendix F).
final class LZWCoder {
  private struct State {
    /// The code of the string so far.
    var prefix: UInt32 = 0
    var nextCode = endCode + 1
    var width: UInt64 = 9
    /// Those that make no whole byte yet.
    var bits = UInt64(clearCode)
    var bitCount: UInt64 = 9

    /// It touches eight bytes.
    @inline(__always) mutating func write(_ code: UInt32, at cursor: inout UnsafeMutableRawPointer)
    {
      bits |= UInt64(code) &<< bitCount
      bitCount &+= width
      cursor.storeBytes(of: bits.littleEndian, as: UInt64.self)
      cursor += Int(truncatingIfNeeded: bitCount &>> 3)
      (bits, bitCount) = (bits &>> (bitCount & ~7), bitCount & 7)
    }

    @inline(__always) mutating func widen() {
      if nextCode >= 1 &<< width { width &+= 1 }
    }
  }

  private static var clearCode: UInt32 { 256 }
  private static var endCode: UInt32 { 257 }
  private static var lastCode: UInt32 { 4095 }
  private static var slotCount: Int { 1 << 15 }

  /// Each known string as its prefix's code, its last index and its own code: 12, 8 and 12 bits.
  private let slots = Scratch<UInt32>(repeating: 0, count: slotCount)
  /// For each code, the string that last extended it, as a code and an index. Most pixels hit this.
  private let successors = Scratch<UInt16>(repeating: 0, count: 4096)
  private let successorIndices = Scratch<UInt16>(repeating: .max, count: 4096)
  private let row = Scratch<UInt8>()
  private var output: [UInt8] = []
  private var state = State()
  private var isStarted = false
  /// Whether the last row had short strings, as a photo has, which no successor foretells.
  private var isNoisy = false

  func add(_ indices: UnsafePointer<UInt8>, count: Int) {
    let skipped = isStarted ? 0 : 1
    if !isStarted { state.prefix = UInt32(indices[0]) }
    isStarted = true
    let start = row.reserve(count * 2 + 16)
    let size =
      isNoisy
      ? compress(indices + skipped, count: count - skipped, into: start, foretells: false)
      : compress(indices + skipped, count: count - skipped, into: start, foretells: true)
    isNoisy = size > count / 4
    output += UnsafeBufferPointer(start: start, count: size)
  }

  /// Returns the number of whole bytes. Inlined, so that `foretells` is a constant in the loop.
  @inline(__always) private func compress(
    _ indices: UnsafePointer<UInt8>, count: Int, into start: UnsafeMutableRawPointer,
    foretells: Bool
  ) -> Int {
    let (slots, successors, successorIndices) = (
      slots.start, successors.start, successorIndices.start
    )
    var state = state
    var cursor = start
    for x in 0..<count {
      let index = UInt32(indices[x])
      let prefix = Int(truncatingIfNeeded: state.prefix)
      if foretells, UInt32(successorIndices[prefix]) == index {
        state.prefix = UInt32(successors[prefix])
        continue
      }
      let key = state.prefix &<< 8 | index
      // Each pixel waits for the last one's code, so only the index is multiplied.
      var slot = prefix &<< 3 ^ Int(truncatingIfNeeded: (index &* 0x9E37_79B1) &>> 17)
      while slots[slot] &>> 12 != key, slots[slot] != 0 {
        slot = (slot &+ 1) & (Self.slotCount - 1)
      }
      let known = slots[slot] & 0xFFF
      if foretells {
        successorIndices[prefix] = UInt16(truncatingIfNeeded: index)
        successors[prefix] = UInt16(truncatingIfNeeded: known != 0 ? known : state.nextCode)
      }
      if known != 0 {
        state.prefix = known
        continue
      }
      state.write(state.prefix, at: &cursor)
      state.prefix = index
      state.widen()
      if state.nextCode < Self.lastCode {
        slots[slot] = key &<< 12 | state.nextCode
        state.nextCode &+= 1
      } else {
        state.write(Self.clearCode, at: &cursor)
        slots.update(repeating: 0, count: Self.slotCount)
        successorIndices.update(repeating: .max, count: 4096)
        (state.width, state.nextCode) = (9, Self.endCode + 1)
      }
    }
    self.state = state
    return cursor - start
  }

  /// The code size, then the data in blocks of up to 255 bytes, then an empty block.
  func finish() -> [UInt8] {
    let start = row.reserve(16)
    var cursor = UnsafeMutableRawPointer(start)
    state.write(state.prefix, at: &cursor)
    state.widen()
    state.write(Self.endCode, at: &cursor)
    let size = cursor - UnsafeMutableRawPointer(start) + (state.bitCount > 0 ? 1 : 0)
    output += UnsafeBufferPointer(start: start, count: size)
    var blocks: [UInt8] = [8]
    blocks.reserveCapacity(output.count + output.count / 255 + 3)
    for start in stride(from: 0, to: output.count, by: 255) {
      let block = output[start..<min(start + 255, output.count)]
      blocks.append(UInt8(block.count))
      blocks += block
    }
    blocks.append(0)
    return blocks
  }
}
