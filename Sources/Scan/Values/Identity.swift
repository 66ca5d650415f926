/// Equal for two values that were reached in the same way, such as two readings of `self.name`.
struct Identity: Hashable, Sendable {
  /// That of `self`, where the search starts in the middle of an app.
  static let receiver = Identity("self")

  private var hash: UInt64 = 0xCBF2_9CE4_8422_2325

  init(_ name: String) {
    self = then(name)
  }

  func then(_ name: String) -> Identity {
    var next = then(name.utf8.count)
    for byte in name.utf8 { next.hash = (next.hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
    return next
  }

  func then(_ number: Int) -> Identity {
    var next = self
    next.hash = (hash ^ UInt64(truncatingIfNeeded: number)) &* 0x9E37_79B9_7F4A_7C15
    next.hash ^= next.hash >> 29
    return next
  }

  func then(_ other: Identity) -> Identity { then(Int(truncatingIfNeeded: other.hash)) }

  func then(_ values: some Sequence<Value>) -> Identity {
    values.reduce(self) { $0.then($1.identity) }
  }
}
