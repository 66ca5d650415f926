/// Keeps a frame back until the next one arrives, since only then is its length known.
struct HeldFrame<Frame> {
  private var held: (frame: Frame, start: Int)?
  private let longest: Int
  private let write: (Frame, _ length: Int) throws -> Void

  /// A frame that outlasts `longest`, in the format's own units, is written more than once.
  init(longest: Int, write: @escaping (Frame, _ length: Int) throws -> Void) {
    self.longest = longest
    self.write = write
  }

  mutating func replace(with frame: Frame, at time: Int) throws {
    try finish(at: time)
    held = (frame, time)
  }

  func finish(at time: Int) throws {
    guard let (frame, start) = held else { return }
    let length = time - start
    let parts = max(1, (length + longest - 1) / longest)
    for part in 0..<parts { try write(frame, length * (part + 1) / parts - length * part / parts) }
  }
}
