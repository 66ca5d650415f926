import AlertShotTestSupport
import Testing

@Suite struct OnlyTests {
  private let space: Workspace

  init() throws {
    space = try Workspace("alerts: [{name: shop.buy}, {name: shop.sell}, {name: 'quit[1]'}]")
  }

  @Test(arguments: [
    ("shop.*", ["shop.buy", "shop.sell"]), ("quit[1]", ["quit[1]"]),
    ("*sell,q*", ["shop.sell", "quit[1]"]), ("shop.b?y --only *buy", ["shop.buy"]),
  ])
  func aGlobChoosesAlerts(glob: String, names: [String]) throws {
    #expect(try space.json("inspect a.yaml --only " + glob).alerts.list.map(\.name.string) == names)
  }

  @Test(arguments: [
    "render -o out", "animate -o out --format gif --fps 2", "preview -o out --frames none",
    "test --snapshots out --record all",
  ])
  func everyCommandThatDrawsTakesIt(command: String) throws {
    try space.run(command + " a.yaml --only *.buy")
    let files = try space.state().keys
    #expect(files.contains { $0.contains("shop.buy") })
    #expect(!files.contains { $0.contains("shop.sell") })
  }

  @Test(arguments: ["render -o out", "animate -o out", "preview -o out", "inspect", "lint", "test"])
  func aGlobThatMatchesNothingIsAnError(command: String) throws {
    let run = try space.attempt(command + " a.yaml --only shop.by")
    #expect(run.status == 2)
    #expect(
      run.errors
        == "alertshot: error: --only: no alert's name matches 'shop.by'; did you mean 'shop.buy'?\n"
    )
  }

  @Test func nothingIsPrunedOrCalledAnOrphan() throws {
    try space.run("test a.yaml --record all")
    try space.folder.write("a.yaml", Workspace.alert + "alerts: [{name: shop.buy}, {name: b}]")
    let run = try space.run("test a.yaml --only shop.* --prune")
    #expect(run.output == "1 passed, 0 failed, 0 recorded\n")
    #expect(run.errors.contains("--prune removes nothing"))
    #expect(space.folder.names(in: "__Snapshots__").count == 3)
  }
}
