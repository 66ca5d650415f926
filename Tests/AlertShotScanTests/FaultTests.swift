import Testing

@testable import AlertShotScan

/// Mistakes in how code puts an alert together, each beside code that only looks like it.
struct FaultTests {
  private static let ok = #"a.addAction(UIAlertAction(title: "OK", style: .default))"#
  private static let shown = "present(a, animated: true)"

  private static func action(_ title: String, _ style: String) -> String {
    #"a.addAction(UIAlertAction(title: "\#(title)", style: .\#(style)))"#
  }

  private func faults(_ style: String, _ lines: [String]) throws -> [SourceFact.Fault] {
    let source = """
      class Desk: UIViewController { func ask() {
      let a = UIAlertController(title: "T", message: nil, preferredStyle: \(style))
      \(lines.joined(separator: "\n"))
      } }
      """
    return try App(swift: source).scan.facts.compactMap {
      if case .misbuilt(let fault, _) = $0.kind { fault } else { nil }
    }
  }

  @Test(arguments: [
    (".actionSheet", [ok, shown], [SourceFact.Fault.noAnchor]),
    (".actionSheet", [ok, "a.popoverPresentationController?.sourceView = view", shown], []),
    (".actionSheet", [ok, "Anchors.attach(a)", shown], []),
    (".actionSheet", [ok, "a.anchor(to: view)", shown], []),
    ("isWide ? .alert : .actionSheet", [ok, shown], []),
    (".alert", [shown], [.noButton]),
    (".alert", [shown, "later { self.dismiss(animated: true) }"], []),
    (".alert", [shown, "progress = a"], []),
    (".alert", [action("Erase", "destructive"), shown], [.onlyDestructive]),
    (".alert", [action("OK", "destructive"), shown], []),
    (".alert", [ok, action("Cancel", "default"), shown], [.cancelWithoutRole]),
    (".alert", [action("No", "cancel"), action("Never", "cancel"), shown], [.twoCancels]),
    (
      ".alert",
      ["if flag {", action("No", "cancel"), "} else {", action("Never", "cancel"), "}", shown], []
    ),
  ])
  func onlyWhatIsSureIsReported(style: String, lines: [String], expected: [SourceFact.Fault]) throws
  {
    #expect(try faults(style, lines) == expected)
  }

  @Test(arguments: [
    ("AVCaptureDevice.requestAccess(for: .audio) { _ in }", ["NSMicrophoneUsageDescription"]),
    ("AVCaptureDevice.requestAccess(for: .video) { _ in }", []),
    ("manager.requestWhenInUseAuthorization()", ["NSLocationWhenInUseUsageDescription"]),
    ("center.requestAuthorization(options: [.alert]) { _, _ in }", []),
    ("let manager: CBCentralManager? = nil", []),
  ])
  func accessNeedsItsDescription(code: String, missing: [String]) throws {
    let list = "{ LSRequiresIPhoneOS = YES; NSCameraUsageDescription = Labels; }"
    func keys(_ files: [String: String]) throws -> [String] {
      try App(files.merging(["A.swift": "func f() { \(code) }"]) { $1 }).scan.facts.compactMap {
        if case .undescribedAccess(_, let key) = $0.kind { key } else { nil }
      }
    }
    #expect(try keys(["Info.plist": list]) == missing)
    let table = missing.map { "\($0) = Why;" }.joined() + "CFBundleName = A;"
    #expect(try keys(["Info.plist": list, "en.lproj/InfoPlist.strings": table]) == [])
    // Without an app's own list, nothing is known to be missing from it.
    #expect(try keys([:]) == [])
  }
}
