import AlertShotTestSupport

extension Workspace {
  /// Too wide for a button at the default text size, and at any larger one.
  static let wide = "This title is a little too wide to fit in"

  /// Two alerts in `a.yaml` share a button, whose German text on line 3 of its table is too wide.
  static func withWideGerman(_ extra: String = "") throws -> Workspace {
    let space = try Workspace()
    try space.writeTable("en", "quit = Quit;\nreset = Reset;\ngo = Go;")
    try space.writeTable("de", "quit = Ende;\nreset = Neu;\ngo = '\(wide)';")
    try space.folder.write(
      "a.yaml",
      """
      strings: s
      locale: [en, de]
      appearance: [light, dark]
      buttons: [{key: go}]
      alerts: [{name: quit, title: {key: quit}}, {name: reset, title: {key: reset}}]
      \(extra)
      """)
    return space
  }

  func writeTable(_ locale: String, _ text: String) throws {
    try folder.write("s/\(locale).lproj/Localizable.strings", text)
  }

  /// The variant, or else the key, and the rule of each finding.
  func findings(_ flags: String, input: String = "") throws -> [String] {
    let run = try attempt("lint --format json " + flags, input: input)
    return try JSONValue(parsing: run.output).diagnostics.list.map {
      "\(($0.variant.exists ? $0.variant : $0.key).string) \($0.rule.string)"
    }
  }
}

extension String {
  var lines: [String] { split(separator: "\n").map(String.init) }
}
