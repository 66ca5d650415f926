import AlertShotTestSupport
import Testing

@Suite struct UsageTests {
  @Test func helpNamesEveryCommand() throws {
    let run = try AlertShotBinary.run(["--help"])
    #expect(run.status == 0)
    for command in ["render", "animate", "inspect", "lint", "test", "diff", "preview", "show"] {
      #expect(run.output.contains("  \(command) "))
    }
  }
}
