/// Markdown rewritten so that cmark finds one paragraph in it, and never sees what is verbatim.
struct GuardedSource {
  /// Controls that Unicode keeps for use inside a program. They bracket what is verbatim.
  private static let opening: Unicode.Scalar = "\u{FFF9}"
  private static let closing: Unicode.Scalar = "\u{FFFB}"
  /// The Ogham space. No block can start after it, but for emphasis it is a space like any other.
  private static let lineGuard: Unicode.Scalar = "\u{1680}"
  /// From here on, each private-use character stands for one of `held`.
  private static let firstStandIn: UInt32 = 0xF0000

  private(set) var text = String(lineGuard)
  private var held: [String] = []

  init(_ markdown: String) {
    var scalars = markdown.unicodeScalars[...]
    while let scalar = scalars.popFirst() {
      switch scalar {
      case Self.opening:
        hold(String(scalars.prefix { $0 != Self.closing }))
        scalars = scalars.drop { $0 != Self.closing }.dropFirst()
      case "\r" where scalars.first == "\n": break
      case "\r", "\n": text.unicodeScalars += ["\n", Self.lineGuard]
      case "\0", Self.lineGuard, "\u{F0000}"...: hold(String(scalar))
      default: text.unicodeScalars.append(scalar)
      }
    }
  }

  static func verbatim(_ words: String) -> String {
    "\(opening)\(String(words.unicodeScalars.filter { $0 != closing }))\(closing)"
  }

  /// Words of the parsed text, with what was held put back. Each comes back once, because an
  /// entity can spell a stand-in too.
  mutating func restoring(_ words: String) -> String {
    var restored = ""
    for scalar in words.unicodeScalars where scalar != Self.lineGuard {
      let index = Int(scalar.value) - Int(Self.firstStandIn)
      if held.indices.contains(index) {
        restored += held[index]
        held[index] = ""
      } else {
        restored.unicodeScalars.append(scalar)
      }
    }
    return restored
  }

  private mutating func hold(_ words: String) {
    guard let standIn = Unicode.Scalar(Self.firstStandIn + UInt32(held.count)) else { return }
    text.unicodeScalars.append(standIn)
    held.append(words)
  }
}
