import AlertShotSpec
import AlertShotTestSupport
import Testing

/// What a scanned alert shows in each variant, directly and through the spec that `scan` prints.
struct ScannedAlertTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write(
      "en.lproj/Localizable.strings",
      #"steep = "steep {tea}"; move = "Move to %@"; top = "Top"; gone = "Gone";"#)
    try folder.write(
      "de.lproj/Localizable.strings", #"steep = "{tea} ziehen"; move = "Nach %@"; top = "Oben";"#)
  }

  /// The texts of each variant, by its values.
  private func texts(of statements: String, keys: String) throws -> [String] {
    try folder.write("A.swift", "func f(error: Error) {\n\(statements)\n}")
    let printed = try Scan(path: folder.path).yaml.replacing("style: ios26\n", with: "")
    let both = try ["scan: .\n", printed].map { head in
      try Spec(head + keys, in: folder).variants.map {
        try ($0.values + $0.texts()).joined(separator: ", ")
      }
    }
    #expect(both[0] == both[1])
    return both[0]
  }

  @Test(arguments: [
    (
      #"key("steep").replacingOccurrences(of: "{tea}", with: key("top")).uppercased()"#,
      "OBEN ZIEHEN"
    ),
    (#"key("top").prefix(1).lowercased() + key("top").dropFirst()"#, "oben"),
    (#"String(format: key("move"), key("top"))"#, "Nach Oben"),
    (
      #"String(format: key("move"), error.localizedDescription)"#,
      "Nach Der Vorgang konnte nicht abgeschlossen werden."
    ),
    (#"key("gone")"#, "gone"), (#"key("move")"#, "Nach %@"),
  ])
  func aTextIsMadeInEachLanguageAsTheCodeMakesIt(title: String, german: String) throws {
    let source = """
      func key(_ name: String) -> String { NSLocalizedString(name, comment: "") }
      present(UIAlertController(title: \(title), message: nil, preferredStyle: .alert))
      """
    #expect(try texts(of: source, keys: "locale: de") == [german])
  }

  @Test func theStyleAndTheDeviceChooseTheBranch() throws {
    let source = """
      var title = UIDevice.current.userInterfaceIdiom == .pad ? "Pad" : "Phone"
      if #available(iOS 26, *) { title += " now" } else if #unavailable(iOS 17) { title = "Never" }
      present(UIAlertController(title: title, message: nil, preferredStyle: .alert))
      """
    #expect(
      try texts(
        of: source, keys: "style: [ios18, ios26]\ndevice: [iphone-16, ipad-mini]\nlocale: en"
      ).sorted()
        == [
          "ios18, ipad-mini, Pad", "ios18, iphone-16, Phone", "ios26, ipad-mini, Pad now",
          "ios26, iphone-16, Phone now",
        ])
  }

  @Test func theAppsOwnNoticeKeepsItsStandIn() throws {
    try folder.write("A.swift", #"func f() { view.makeToast("Saved"); Kit.tell("Gone") }"#)
    let spec = try Spec(
      "style: [ios18, ios26]\nlocale: en\nscan: {path: ., wrappers: [{name: tell, title: 1, style: hud}]}",
      in: folder)
    #expect(spec.variants.map(\.alert.style.name) == ["toast", "hud"])
    #expect(spec.variants.map(\.isCustom) == [true, true])
  }
}
