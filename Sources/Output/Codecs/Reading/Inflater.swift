import AlertShotCISAL

/// Inflates one deflate stream that is stored in several ranges of a file.
final class Inflater {
  private let state = UnsafeMutablePointer<inflate_state>.allocate(capacity: 1)
  private let file: [UInt8]
  private var ranges: ArraySlice<Range<Int>>
  private var current = 0..<0
  private var hasFailed = false

  /// Whether the stream has ended, with the right checksum if it has one.
  var isComplete: Bool { !hasFailed && state.pointee.block_state == ISAL_BLOCK_FINISH }

  /// A stream that `isWrapped` has zlib's header and checksum.
  init(file: [UInt8], ranges: [Range<Int>], isWrapped: Bool = true) {
    self.file = file
    self.ranges = ranges.filter { !$0.isEmpty }[...]
    isal_inflate_init(state)
    state.pointee.crc_flag = UInt32(isWrapped ? ISAL_ZLIB : ISAL_DEFLATE)
  }

  deinit {
    state.deallocate()
  }

  /// Returns the number of bytes written, which is under `count` only at the end or at a fault.
  func read(into output: UnsafeMutablePointer<UInt8>, count: Int) -> Int {
    state.pointee.next_out = output
    state.pointee.avail_out = UInt32(count)
    file.withUnsafeBufferPointer { file in
      while state.pointee.avail_out > 0, !hasFailed, !isComplete {
        if current.isEmpty { current = ranges.popFirst() ?? current }
        let range = current
        let room = state.pointee.avail_out
        state.pointee.next_in = UnsafeMutablePointer(mutating: file.baseAddress)?
          .advanced(by: range.lowerBound)
        state.pointee.avail_in = UInt32(range.count)
        let status = isal_inflate(state)
        let unread = Int(state.pointee.avail_in)
        current = range.suffix(unread)
        let isStuck = unread == range.count && state.pointee.avail_out == room && !isComplete
        hasFailed = status != ISAL_DECOMP_OK || isStuck
      }
    }
    return count - Int(state.pointee.avail_out)
  }

  /// Passes the rest of the stream to `body` in pieces. False if it is faulty or past `limit`.
  func drain(limit: Int, _ body: (UnsafePointer<UInt8>, Int) -> Void = { _, _ in }) -> Bool {
    let piece = 1 << 15
    let buffer = Scratch<UInt8>(count: piece)
    defer { withExtendedLifetime(buffer) {} }
    var total = 0
    while !isComplete, !hasFailed, total <= limit {
      let count = read(into: buffer.start, count: piece)
      body(buffer.start, count)
      total += count
    }
    return isComplete && total <= limit
  }
}
