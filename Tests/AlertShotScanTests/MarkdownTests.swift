import AlertShotSpecFormat
import Testing

@testable import AlertShotScan

struct MarkdownTests {
  private func title(_ expression: String, strings: String? = nil) throws -> App {
    try App(swift: "let alert = Alert(title: Text(\(expression)))", strings: strings)
  }

  @Test(arguments: [
    (#""Delete **all**?""#, "Delete all?"), (#"verbatim: "**all**""#, "**all**"),
    (#"String(localized: "**all**")"#, "**all**"),
    (#"AttributedString(localized: "_all_")"#, "all"),
    (#"NSLocalizedString("**all**", comment: "")"#, "**all**"), (#""**\("_a_")**""#, "_a_"),
  ])
  func swiftUIsKeysLoseTheirMarks(expression: String, words: String) throws {
    #expect(try title(expression).scan.forms.first?.form.title?.words == words)
  }

  @Test(arguments: [("Delete **all**?", true), ("Delete 2 * 3?", false)])
  func theSpecAsksForMarkdownOnlyWhereThereIsSome(source: String, asks: Bool) throws {
    let app = try title(#""k""#, strings: #""k" = "\#(source)";"#)
    #expect(app.scan.yaml.contains("markdown: true") == asks)
  }
}
