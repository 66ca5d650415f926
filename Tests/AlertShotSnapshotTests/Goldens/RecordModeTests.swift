import AlertShotKit
import Testing

struct RecordModeTests {
  @Test(arguments: [
    ([String: String](), RecordMode.missing), (["CI": "true"], .never), (["CI": "false"], .missing),
    (["CI": "1", "ALERTSHOT_RECORD": "All"], .all), (["CI": "1", "ALERTSHOT_RECORD": ""], .never),
  ])
  func followsTheEnvironment(variables: [String: String], mode: RecordMode) throws {
    #expect(try RecordMode.resolve(nil) { variables[$0] } == mode)
    #expect(try RecordMode.resolve(.failed) { variables[$0] } == .failed)
  }

  @Test func aMistypedModeIsAnError() {
    let message = "unknown record mode 'mising' in ALERTSHOT_RECORD; did you mean 'missing'?"
    #expect(throws: AlertShotError(message)) { try RecordMode.resolve(nil) { _ in "mising" } }
  }
}
