import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

/// What other programs read in a PDF or an SVG. The sentences are model-written.
struct SearchableTextTests {
  private static let phrases = [
    ("en", "Delete “Café” <now> & go?"), ("ja", "この写真を削除"), ("zh-Hans", "删除这张照片"),
    ("ko", "이 사진을 삭제"), ("he", "למחוק את התמונה"), ("ar", "لا يمكن التراجع"),
    ("hi", "इस क्रिया को"), ("th", "ลบรูปภาพนี้"), ("en", "Done 🎉 𠮷"),
  ]

  private func read(_ spec: String, as suffix: String, by command: [String]) throws -> String {
    let folder = try TemporaryFolder()
    let variant = try Variant(smallDevice + spec)
    try variant.alert.render(on: variant.screen).write(to: URL(filePath: folder["a." + suffix]))
    let run = try Subprocess(command, in: folder.path)
    try #require(run.status == 0, "\(run.errors)")
    return run.output
  }

  private func pdfText(_ spec: String, _ options: String...) throws -> String {
    try read(spec, as: "pdf", by: ["pdftotext"] + options + ["a.pdf", "-"])
  }

  private func svgParagraphs(_ spec: String) throws -> [String] {
    let script = """
      import xml.etree.ElementTree as tree
      for text in tree.parse("a.svg").iterfind(".//{*}text"): print("".join(text.itertext()))
      """
    return try read(spec, as: "svg", by: ["python3", "-X", "utf8", "-c", script])
      .split(separator: "\n").map(String.init)
  }

  @Test(arguments: phrases) func eachScriptIsFound(locale: String, phrase: String) throws {
    let spec = "locale: \(locale)\nmessage: '\(phrase)'"
    #expect(try pdfText(spec).contains(phrase))
    #expect(try svgParagraphs(spec) == [phrase])
  }

  @Test func aWordOfAPDFLiesOverItsInk() throws {
    let spec = "title: Remove"
    let ink = try #require(Variant(smallDevice + spec).layout().elements.first?.lines.first).ink
    let word = try #require(
      pdfText(spec, "-bbox").split(separator: "\n").first { $0.contains("<word") })
    let box = word.split(separator: "\"").compactMap { Double($0) }
    try #require(box.count == 4)
    #expect(box[0].isNear(ink.x, within: 2))
    #expect(box[2].isNear(ink.maxX, within: 2))
    #expect((box[1]...box[3]).contains(ink.center.y))
  }

  @Test func aWrappedParagraphOfAnSVGIsOneText() throws {
    let english = "This photo will be removed from all of your devices at once."
    let chinese = String(repeating: "照片将从所有设备上删除。", count: 3)
    let spec = "title: T\nmessage: {text: \"**\(english)**\\n\(chinese)\", markdown: true}"
    #expect(try svgParagraphs(spec) == ["T", english, chinese])
  }

  @Test func aPasswordAndTheKeysAreNotInTheText() throws {
    let spec = "title: T\nkeyboard: true\nfields: [{text: secret, secure: true}]"
    #expect(try svgParagraphs(spec) == ["T", "••••••"])
    #expect(try pdfText(spec).filter(\.isLetter) == "T")
  }

  @Test func controlsAndNoncharactersSpoilNeitherFile() throws {
    let spec = #"title: "a\x01\uFFFF\uFDD0\u202E\u202C\tend""#
    #expect(try pdfText(spec).contains("end"))
    #expect(try svgParagraphs(spec).joined().hasSuffix("end"))
  }
}
