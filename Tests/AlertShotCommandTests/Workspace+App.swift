import AlertShotTestSupport

extension Workspace {
  /// An app in `App` with an alert in each of `A.swift` and `B.swift`, which `a.yaml` scans.
  static func withApp(_ extra: String = "") throws -> Workspace {
    let space = try Workspace()
    try space.folder.write("App/A.swift", showing(key: "first"))
    try space.folder.write("App/B.swift", showing(key: "second"))
    try space.folder.write("App/en.lproj/Localizable.strings", "first = One; second = Two;")
    try space.folder.write(
      "a.yaml", "device: {width: 320, height: 240, scale: 1}\nscan: App\n" + extra)
    return space
  }

  static func showing(key: String) -> String {
    showing(title: #"NSLocalizedString("\#(key)", comment: "")"#)
  }

  static func showing(title: String, then statements: String = "") -> String {
    """
    func show() {
      let alert = UIAlertController(title: \(title), message: nil, preferredStyle: .alert)
      \(statements)
    }

    """
  }

  /// Commits every file, in a repository that is made if there is none.
  func commit() throws {
    try tool(
      "git init -q -b main . && git add -A && git -c user.name=T -c user.email=t@example.com commit -qm Change"
    )
  }

  func text(_ path: String) throws -> String { String(decoding: try bytes(path), as: UTF8.self) }
}
