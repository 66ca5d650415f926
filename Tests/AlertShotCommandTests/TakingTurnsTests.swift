import AlertShotTestSupport
import Testing

/// Runs that write to one place at once.
struct TakingTurnsTests {
  @Test func twoGalleriesLeaveEveryPictureThatThePageShows() throws {
    let space = try Workspace("textSize: all")
    try space.folder.write("b.yaml", Workspace.alert + "textSize: all\nappearance: dark")
    for _ in 0..<4 {
      try space.tool(
        #"ls ?.yaml | xargs -P 2 -n 1 "$ALERTSHOT" preview -o out --frames none"#)
      let shown = try space.text("out/index.html").matches(of: /"([^"]+\.png)"/).map {
        String($0.1)
      }
      #expect(Set(shown).count > 12)
      #expect(Set(shown).sorted() == space.folder.names(in: "out/alertshot-images"))
    }
  }

  @Test func noUpdateOfABaselineIsLost() throws {
    let space = try Workspace()
    let names = (0..<6).map { "s\($0)" }
    for name in names {
      try space.folder.write(name + ".yaml", "buttons: [\(Workspace.wide)]\ndevice: all")
    }
    try space.tool(
      #"ls s?.yaml | xargs -P 6 -n 1 "$ALERTSHOT" lint --baseline b.json --update-baseline"#
    )
    let findings = try JSONValue(path: space.folder["b.json"]).findings.list
    #expect(Set(findings.map(\.alert.string)).sorted() == names)
  }
}
