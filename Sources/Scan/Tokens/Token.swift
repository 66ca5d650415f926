/// A word or a sign, reduced to a hash so that comparing two is one instruction.
struct Spelling: Hashable, Sendable, ExpressibleByStringLiteral {
  private var hash: UInt32 = 0x811C_9DC5

  @inline(__always)
  init(_ bytes: some Sequence<UInt8>) {
    for byte in bytes { hash = (hash ^ UInt32(byte)) &* 0x0100_0193 }
  }

  @inline(__always)
  init(stringLiteral text: StaticString) {
    self.init(UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
  }

  /// One of 65,536 groups, for a quick test of whether a set could hold it.
  var bucket: Int { Int(hash >> 16) }
}

/// One word, sign or piece of a string. An app has millions, so it is small and holds no text.
struct Token: Sendable {
  enum Kind: UInt8, Sendable {
    case word, number, sign
    /// One of `. , : ; @ # \`.
    case punctuation
    /// A bracket, a string's quotes, the `(` of an interpolation, or a `#define`.
    case open, close
    /// Characters of a string, as they are written.
    case characters
    /// `#if` and its like. Its line ends with a `close`.
    case directive
    /// A regular expression or a character, whose value never matters.
    case otherLiteral
    /// What lies beyond the last token.
    case end
  }

  static let end = Token(kind: .end, startsLine: true, followsSpace: true, spelling: "")

  /// `"` for the quotes of every kind of string; empty for its characters.
  var spelling: Spelling
  var start: Int32
  var stop: Int32
  /// From the lowest bit: the kind in four, a bit for each flag, and the partner in the other 26.
  private var packed: UInt32

  init(
    kind: Kind, startsLine: Bool, followsSpace: Bool, spelling: Spelling, start: Int32 = 0,
    stop: Int32 = 0
  ) {
    (self.spelling, self.start, self.stop) = (spelling, start, stop)
    packed = UInt32(kind.rawValue) | (startsLine ? 0x10 : 0) | (followsSpace ? 0x20 : 0)
  }

  var kind: Kind { Kind(rawValue: UInt8(packed & 0xF)) ?? .end }
  var startsLine: Bool { packed & 0x10 != 0 }
  var followsSpace: Bool { packed & 0x20 != 0 }

  /// For a bracket, the index of the other of its pair.
  var partner: Int32 {
    get { Int32(packed >> 6) }
    set { packed = packed & 0x3F | UInt32(newValue) << 6 }
  }

  var bytes: Range<Int> { Int(start)..<Int(stop) }
}

enum Language: Sendable {
  case swift, objectiveC

  init?(suffix: String) {
    switch suffix {
    case "swift": self = .swift
    case "m", "mm", "h", "pch": self = .objectiveC
    default: return nil
    }
  }
}
