import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotStrings

struct FormatTests {
  private func formatted(_ format: String, _ arguments: [String], locale: String? = nil)
    -> Formatted
  {
    Formatted(
      Template(Entry(words: format).message, device: "iphone"), arguments: arguments, count: 1,
      language: "en", locale: locale)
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
        random.double(-1...1) * Foundation.pow(10, random.double(-8...12)),
      ])
      let real = head + random.pick(["f", "e", "E", "g", "G"])
      try #require(
        formatted(real, ["\(number)"]).text == printed(real, number), "\(real) \(number)")
    }
  }

  @Test(arguments: [
    "en", "de", "de-CH", "es", "es-MX", "fa", "fr", "he", "hi", "ar", "ar-EG", "bn", "mr", "ne",
    "my",
    "pl", "pt-PT", "ru", "sv", "zh-Hant", "it", "hu", "sl",
  ])
  func localNumbersAgreeWithFoundation(locale: String) {
    let integers = "%lld|%d|%d|%05d|%6d|%-6d|%+d|%.5d|%x"
    let wholes = [12_345_678_901, -1234, 12345, 42, 42, 42, 42, 42, 255]
    #expect(
      formatted(integers, wholes.map(\.description), locale: locale).text
        == String(format: integers, locale: Locale(identifier: locale), arguments: wholes))
    let reals = "%.1f|%f|%g|%.0f|%.2f|%8.2f"
    let numbers = [1.5, 12345.5, 12345.5, 2.5, 2.675, -1.5]
    #expect(
      formatted(reals, numbers.map(\.description), locale: locale).text
        == String(format: reals, locale: Locale(identifier: locale), arguments: numbers))
  }

  @Test func literalsAndSamples() {
    #expect(FormatString.literals(of: "50% off %@ and %2$.1f%%") == ["50% off ", " and ", "%"])
    #expect(FormatString.signature(of: "%@ has %lld of %.1f").samples == ["", "3", "1.5"])
  }

  @Test func otherConversions() {
    let result = formatted(
      "%#x %#o %u %c%C %.2s|%-4@|", ["255", "8", "-1", "A", "233", "xyz", "é"])
    #expect(result.text == "0xff 010 4294967295 Aé xy|é|")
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
      let format = String(decoding: bytes, as: UTF8.self)
      #expect(formatted(format, arguments, locale: random.pick([nil, "fa"])).text != nil)
    }
  }
}
