import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotStrings

struct FormatTests {
  private func formatted(_ format: String, _ arguments: [String]) -> Formatted {
    Formatted(
      .text(format), language: "en", key: "k", source: .text(format), arguments: arguments,
      device: "iphone")
  }

  private func printed(_ format: String, _ value: any CVarArg) -> String {
    var buffer = [CChar](repeating: 0, count: 512)
    let count = withVaList([value]) { vsnprintf(&buffer, 512, format, $0) }
    return String(decoding: buffer.prefix(Int(count)).map(UInt8.init), as: UTF8.self)
  }

  @Test func numbersAgreeWithPrintf() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<4000 {
      let head =
        "%" + ["-", "+", "0"].filter { _ in random.int(0...3) == 0 }.joined()
        + random.pick(["", "1", "7", "24"]) + random.pick(["", ".0", ".1", ".2", ".17"])
      let whole = random.pick([0, 7, -42, .min, .max, random.int(-99999...99999)])
      let integer = head + random.pick(["lld", "lli", "llu", "llx", "llX", "llo"])
      try #require(formatted(integer, ["\(whole)"]).text == printed(integer, whole), "\(integer)")
      let number = random.pick([
        0, 0.5, 2.5, 0.125, 0.05, 999.9995, 999_999.5, 1e22, .leastNonzeroMagnitude,
        random.double(-1...1) * pow(10, random.double(-8...12)),
      ])
      let real = head + random.pick(["f", "e", "E", "g", "G"])
      try #require(
        formatted(real, ["\(number)"]).text == printed(real, number), "\(real) \(number)")
    }
  }

  @Test func otherConversions() {
    let result = formatted(
      "%#x %#o %u %c%C %.2s|%-4@|", ["255", "8", "-1", "A", "233", "xyz", "é"])
    #expect(result.text == "0xff 010 4294967295 Aé xy|é   |")
    #expect(result.problem == nil)
  }

  @Test func anyFormatGivesAText() {
    let fragments = [
      "%", "%%", "$", "0$", "#@", "@", "9999999999", ".", "*", "ll", "arg", "(", "n", "é", "c", "g",
    ]
    let values = ["", "1", "-1.5", "1e308", "nan", "99999999999999999999", "55296", "A"]
    var random = SeededRandom(seed: 2)
    for _ in 0..<8000 {
      let bytes = random.mutated(Array("%1$@ %05.2f %#@n@ %lld".utf8), fragments: fragments)
      let arguments = (0..<random.int(0...3)).map { _ in random.pick(values) }
      #expect(formatted(String(decoding: bytes, as: UTF8.self), arguments).text != nil)
    }
  }
}
