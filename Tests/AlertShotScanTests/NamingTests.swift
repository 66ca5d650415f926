import AlertShotTestSupport
import Testing

@testable import AlertShotScan

@Suite struct NamingTests {
  private func alert(_ title: String, _ message: String) -> String {
    #"present(UIAlertController(title: "\#(title)", message: "\#(message)", preferredStyle: .alert))"#
  }

  private func app(_ functions: [(name: String, body: [String])]) throws -> App {
    let members = functions.map { "func \($0.name)() {\n\($0.body.joined(separator: "\n"))\n}\n" }
    return try App(swift: "class SettingsViewController {\n\(members.joined())}")
  }

  @Test func aNameIsTheDeclarationsAndTheTexts() throws {
    let app = try app([("signOut", [alert("Leave?", ""), alert("Error", "No network")])])
    #expect(app.names == ["settings.sign-out.leave", "settings.sign-out.error.no-network"])
  }

  @Test func twinsAreNumbered() throws {
    #expect(
      try app([("f", [alert("A", ""), alert("A", "")])]).names == [
        "settings.f.a", "settings.f.a.2",
      ])
  }

  @Test(arguments: 1...8 as ClosedRange<UInt64>)
  func movingAndAddingRenameNothing(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    let long = "Are you sure that you want to delete the "
    let all = ["Error", long + "file?", long + "folder?"].flatMap { title in
      ["", "One", long + "rest?"].map { alert(title, $0) }
    }
    let some = Array(all.shuffled(using: &random).prefix(4))
    let before = try app([("save", some), ("load", some)])
    let after = try app([
      ("open", all), ("load", all.shuffled(using: &random)), ("save", all.shuffled(using: &random)),
    ])
    let named = Dictionary(uniqueKeysWithValues: zip(after.names, after.alerts))
    #expect(before.names.map { named[$0] } == before.alerts)
  }
}
