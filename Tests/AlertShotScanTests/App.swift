import AlertShotLint
import AlertShotTestSupport

@testable import AlertShotScan

/// A small app in a folder of its own, and what a scan finds in it.
struct App {
  let scan: Scan
  let folder: TemporaryFolder

  init(_ files: [String: String], options: Scan.Options = Scan.Options()) throws {
    folder = try TemporaryFolder()
    for (path, text) in files { try folder.write(path, text) }
    scan = try Scan(path: folder.path, options: options)
  }

  init(swift source: String, strings: String? = nil) throws {
    try self.init(
      ["A.swift": source].merging(strings.map { ["en.lproj/Localizable.strings": $0] } ?? [:]) {
        $1
      })
  }

  /// Each alert as `title | message | buttons`. A key is `<key>`, a word of iOS's `[word]`, and a
  /// run-time value `?`.
  var alerts: [String] {
    scan.forms.map(\.form).map { form in
      let buttons = form.buttons.map {
        Self.text($0.title) + ($0.role == .default ? "" : ":\($0.role)")
      }
      return [Self.text(form.title), Self.text(form.message), buttons.joined(separator: ", ")]
        .joined(separator: " | ")
    }
  }

  var titles: [String] { scan.forms.map { Self.text($0.form.title) } }
  var lines: [Int] { scan.forms.compactMap(\.location.line) }
  var names: [String] { scan.forms.map(\.name) }

  /// Each as `file:line rule`.
  var findings: [String] {
    scan.findings.map {
      "\($0.location?.description.trimmingPrefix(folder.path + "/") ?? "") \($0.rule)"
    }
  }
  var messages: [String] { scan.findings.map(\.message) }

  private static func text(_ wording: AlertShotScan.Wording?) -> String {
    switch wording {
    case nil: "-"
    case .literal(let words): words
    case .system(let word): "[\(word)]"
    case .sample: "?"
    case .edited(let inner, _): "~" + text(inner)
    case .joined(let pieces): pieces.map(text).joined()
    case .key(let key):
      "<" + (key.tableName == "Localizable" ? "" : key.tableName + "/") + key.key + ">"
        + (key.arguments.isEmpty ? "" : "(" + key.arguments.map(text).joined(separator: ", ") + ")")
    }
  }
}

extension Scan {
  var findings: [Diagnostic] { facts.map(\.diagnostic) }
}

/// A function that shows an alert with this title and nothing else.
func showing(_ title: String, after statements: String = "") -> String {
  """
  func show() {
    \(statements)
    present(UIAlertController(title: \(title), message: nil, preferredStyle: .alert))
  }

  """
}
