import AlertShotTestSupport
import Testing

/// Users' text cannot give orders to a terminal or to a CI server that reads the log.
struct LogTests {
  @Test(
    arguments: ["lint", "render -o out", "test", "test --record never", "animate -o out --fps 2"],
    [
      #""x\n::error::boo": 1"#, #"name: "x\n::error::boo""#, #"name: "::error::boo""#,
      #"name: "x\r\e[2J ##[error]boo""#, #"message: {key: "x\n::error::boo"}"#,
      #"banner: "x\u2028\n::error::boo.png""#,
    ])
  func controlCharactersAreShownEscaped(command: String, line: String) throws {
    let space = try Workspace(line + "\ncard: {x: -9}")
    let run = try space.attempt(command + " a.yaml")
    let lines = (run.output + run.errors).split(separator: "\n")
    #expect(lines.contains { $0.contains("boo") })
    for line in lines {
      #expect(!line.drop(while: \.isWhitespace).hasPrefix("::"))
      #expect(!line.contains("##["))
      #expect(!line.unicodeScalars.contains { $0.value < 32 || $0 == "\u{2028}" })
    }
  }

  @Test func aNewlineReadsAsItWasTyped() throws {
    let run = try Workspace(#""x\n::error::boo": 1"#).attempt("lint a.yaml")
    #expect(run.errors.hasPrefix(#"a.yaml:4:1: error: unknown key 'x\n::error::boo' in a spec"#))
  }
}
