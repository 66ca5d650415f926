import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotStrings

/// Gives the same generated input to Foundation and to us.
struct DifferentialTests {
  private static let gaps = [
    "", " ", "\n", "\t", "/* c; */", "// c\n", "// c\u{2028}", "\u{2029}", "\u{B}", "/**/",
  ]
  private static let mistakes = [
    ";", "=", "\u{A0}", "\u{FEFF}", "\"", "/*", "/", "}", "{", "“", "#", ",", "\\", "(a, b,)",
    "<0a>",
    "{a = b;}",
  ]
  private static let words = [
    "a", "é", "😝", " ", "\\n", "\\t", "\\\"", "\\\\", "\\'", "\\é", "\\U00e9", "\\Ue9", "\\u203A",
    "\\UD83D\\UDE1D", "\\251", "\\101", "\\7", "\\341", "\\777", "\\x41", "\\\n", "\n", "//", "/*",
    ";",
    "\\U0001F600",
  ]

  private func file(_ random: inout SeededRandom) -> String {
    var tokens: [String] = []
    for index in 0..<random.int(1...4) {
      let value = (0..<random.int(0...3)).map { _ in random.pick(Self.words) }.joined()
      tokens += [random.pick(["\"k\(index)\"", "k\(index)", "'k\(index)'", "\"k0\""])]
      if random.int(0...9) > 0 {
        tokens += ["=", random.pick(["\"\(value)\"", "\"\(value)\"", "a.b/c"])]
      }
      tokens += [";"]
    }
    if random.int(0...9) == 0 { tokens = ["{"] + tokens + ["}"] }
    if random.int(0...9) == 0 { tokens.remove(at: random.int(0...tokens.count - 1)) }
    if random.int(0...2) == 0 {
      tokens.insert(random.pick(Self.mistakes), at: random.int(0...tokens.count))
    }
    return tokens.map { random.pick(Self.gaps) + $0 }.joined() + random.pick(Self.gaps)
  }

  /// The texts are always Foundation's, and a key that it loses is always reported.
  @Test func stringsFiles() throws {
    var random = SeededRandom(seed: 1)
    var outcomes: [String: Int] = [:]
    for _ in 0..<5000 {
      let text = "first = 1;" + file(&random) + random.pick(["", "\nlast = 1;"])
      let bytes = Array(random.pick([text, String(text.dropFirst(10))]).utf8)
      let theirs = try? PropertyListSerialization.propertyList(from: Data(bytes), format: nil)
      let ours = try? StringsFile.table(from: PropertyList.parse(bytes, file: "f"))
      let shown = Comment(rawValue: String(decoding: bytes, as: UTF8.self).debugDescription)
      let expected = (theirs as? [String: Any])?.compactMapValues { $0 as? String }
      let found = ours?.entries.compactMapValues { $0.message.units.first?.text }
      try #require(found ?? [:] == expected ?? [:], shown)
      let isReported = ours?.faults.isEmpty != true
      if theirs == nil { try #require(isReported, shown) }
      if text.hasSuffix("last = 1;"), expected?["last"] == nil, !text.contains("/*") {
        try #require(isReported, shown)
      }
      outcomes[ours == nil ? "refused" : isReported ? "reported" : "clean", default: 0] += 1
    }
    #expect(outcomes.count == 3)
    #expect(outcomes.values.allSatisfy { $0 > 500 })
  }

  @Test func everyOctalEscape() throws {
    let text = "k = \"" + (1...255).map { "\\" + String($0, radix: 8) }.joined() + "\";"
    let theirs = try PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
    let ours = try PropertyList.parse(Array(text.utf8), file: "f")
    #expect(ours.root["k"]?.text == (theirs as? [String: String])?["k"])
  }

  /// A placeholder and a value for it, with that of its `*` first if it has one.
  private func placeholder(_ random: inout SeededRandom) -> (format: String, values: [any CVarArg])
  {
    let flags = ["-", "+", "0", " ", "#"].filter { _ in random.int(0...5) == 0 }.joined()
    let size = random.pick(["", "", "3", "12", ".0", ".2", "8.3", ".", "*", ".*"])
    let star: [any CVarArg] = size.contains("*") ? [random.int(-3...9)] : []
    switch random.int(0...2) {
    case 0:
      let type =
        random.pick(["", "l", "ll", "h", "hh", "q", "z"])
        + random.pick(["d", "i", "u", "x", "X", "o"])
      let value = random.pick([0, 5, -7, 300, 70000, 5_000_000_000, .min])
      return ("%" + flags + size + type, star + [value])
    case 1:
      let value = random.pick([0, 1.5, -2.675, 12345.678, 1e-7, 1e22])
      return ("%" + flags + size + random.pick(["f", "lf", "e", "E", "g", "G"]), star + [value])
    default:
      return (
        "%" + random.pick(["", "", " ", "5", "-8", ".1"]) + "@", [random.pick(["A", "é 1"])]
      )
    }
  }

  /// Foundation is given an argument of the right type for everything that it takes for a
  /// placeholder, since anything else is undefined.
  @Test func formatStrings() throws {
    var random = SeededRandom(seed: 2)
    let literals = ["", " ", "é", "%%", "5", "%!", "% ?", "%5é", "%-k", "%'d", "% %"]
    for _ in 0..<5000 {
      var format = ""
      var values: [any CVarArg] = []
      for _ in 1...random.int(1...3) {
        let next = placeholder(&random)
        format += random.pick(literals) + next.format
        values += next.values
      }
      format += random.pick(literals + ["%", " % "])
      try #require(
        text(format, values) == String(format: format, arguments: values), "\(format) \(values)")
    }
  }

  @Test func positions() throws {
    var random = SeededRandom(seed: 3)
    for _ in 0..<500 {
      let format = (1...random.int(1...4)).map { _ in random.pick(["%@", "%1$@", "%2$@", "%3$@"]) }
        .joined(separator: " ")
      let values = ["A", "B", "C", "D"]
      try #require(text(format, values) == String(format: format, arguments: values), "\(format)")
    }
  }

  private func text(_ format: String, _ values: [any CVarArg]) -> String? {
    Formatted(
      Template(.text(Message.Unit(text: format)), device: "iphone"),
      arguments: values.map { "\($0)" },
      count: 1, language: "en", locale: nil
    ).text
  }
}
