import AlertShotSupport
import AlertShotTestSupport
import Testing

@testable import AlertShotCommand

struct ParsingTests {
  private func arguments(_ line: String) throws -> Arguments {
    guard case .run(_, let arguments) = try Sample.program.parse(words(line)) else {
      throw AlertShotError("not a run")
    }
    return arguments
  }

  private func printed(_ line: String) throws -> String? {
    if case .print(let text) = try Sample.program.parse(words(line)) { text } else { nil }
  }

  private func words(_ line: String) -> [String] { line.split(separator: " ").map(String.init) }

  private func message(_ work: () throws -> Any?) -> String? {
    #expect(throws: AlertShotError.self) { try work() }?.message
  }

  @Test(arguments: [
    "render a -q --output x=y", "render --output=x=y a --quiet", "render -qo x=y a",
    "render a -ox=y -q", "render a -q -o=x=y", "-o x=y -q render a",
  ])
  func spellings(line: String) throws {
    let found = try arguments(line)
    #expect(found.operands == ["a"])
    #expect(found.has(Sample.quiet))
    #expect(!found.has(Sample.size))
    #expect(found.text(Sample.output) == "x=y")
  }

  @Test func dashesThatAreNotOptions() throws {
    let found = try arguments("render - --shift -5 --ignore -.5,1 --ignore=-x -o - -- --help -q")
    #expect(found.operands == ["-", "--help", "-q"])
    #expect(try found.int(Sample.shift, in: -9...9) == -5)
    #expect(found.texts(Sample.ignore) == ["-.5,1", "-x"])
    #expect(found.text(Sample.output) == "-")
  }

  @Test(arguments: [
    ("rendr a", "unknown command 'rendr'; did you mean 'render'?"),
    ("help lst", "unknown command 'lst'; did you mean 'list'?"),
    ("--verison", "unknown option '--verison'; did you mean '--version'?"),
    ("render a --ouptut=x", "unknown option '--ouptut'; did you mean '--output'?"),
    ("render a --text x", "unknown option '--text'; did you mean '--text-size'?"),
    ("render a -z", "unknown option '-z'; see 'shot help render'"),
    ("list --quiet", "'list' has no option '--quiet'; use it with: render"),
    ("render a -o", "--output needs a value; write --output PATH"),
    ("render a -o --quiet", "--output needs a value; write --output PATH"),
    ("render a --output=", "--output needs a value; write --output PATH"),
    ("render a --quiet=no", "--quiet takes no value; remove the '=' and what follows it"),
    ("render a -o x --output y", "--output is given twice; give it once"),
    ("render", "'render' needs SPEC...; write 'shot render SPEC... [options]'"),
    ("list a b", "'b' is one argument too many; write 'shot list [KIND]'"),
  ])
  func usageErrors(line: String, expected: String) {
    #expect(message { try arguments(line) } == expected)
  }

  @Test func typedValues() throws {
    let found = try arguments("render a --textSize ZSH --shift 1.5 -o fihs")
    #expect(try found.choice(Sample.size, as: Shell.self) == .zsh)
    #expect(try found.int(Sample.ignore, in: 0...1) == nil)
    #expect(
      message { try found.choice(Sample.output, as: Shell.self) }
        == "--output: unknown value 'fihs'; did you mean 'fish'?")
    #expect(
      message { try found.int(Sample.shift, in: 1...9) }
        == "--shift: '1.5' is not allowed; use a whole number from 1 to 9")
  }

  @Test(arguments: ["help render", "render --help", "render --bad -h", "--help render"])
  func commandHelp(line: String) throws {
    let expected = #"""
      Draw stills

      Usage: shot render SPEC... [options]

      .dot first, café and more.

      Options:
        -o, --output PATH     Where it's written
            --text-size SIZE  Size [xs, xl, ax1]
            --shift N         Move by [N]: `$(x)` or \ "y"
            --ignore RECT     Leave out [may be repeated]
        -q, --quiet           Say less
        -h, --help            Show this help

      Examples:
        shot render a.yaml -o 'a b'
      """#
    #expect(try printed(line) == expected)
  }

  @Test func programHelp() throws {
    let help = try #require(try printed("-h"))
    #expect(help.contains("Commands:\n  render  Draw stills\n  list    List what's built in\n"))
    #expect(try printed("help") == help)
    #expect(try printed("--version") == "shot 1.2")
    let offered: String? =
      if case .noCommand(let text) = try Sample.program.parse([]) { text } else { nil }
    #expect(offered == help)
  }

  @Test func anyWordsGiveARequestOrAUsageError() {
    var random = SeededRandom(seed: 1)
    let clean = Array("render a -qo x --text-size=xl --shift -1 -- b".utf8)
    for _ in 0..<3000 {
      let bytes = random.mutated(clean, fragments: ["-", "--", "=", " ", "help ", "\u{301}"])
      let words = bytes.split(separator: 0x20, omittingEmptySubsequences: false)
      do {
        _ = try Sample.program.parse(words.map { String(decoding: $0, as: UTF8.self) })
      } catch {
        #expect((error as? AlertShotError)?.message.utf8.contains(UInt8(ascii: ";")) == true)
      }
    }
  }
}
