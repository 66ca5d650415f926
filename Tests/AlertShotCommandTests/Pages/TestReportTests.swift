import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotCommand
@testable import AlertShotKit

struct TestReportTests {
  static let awkward = "<script>Terms & \"Conditions\" <3 ]]> {{body}}\n'"

  let root: TemporaryFolder
  let results: [SnapshotResult]

  init() throws {
    root = try TemporaryFolder()
    let folder = SnapshotFolder(
      path: root["goldens"], record: .missing, tolerance: .exact, failures: root["failures"])
    func verify(_ red: UInt8, _ title: String) -> SnapshotResult {
      let image = Bitmap(width: 1, height: 1, hasAlpha: false, bytes: [red, 0, 0])
      return folder.verify(
        image, stem: "a#%?", title: title, mark: GoldenMark(revision: 2, options: ""))
    }
    results = [
      verify(1, "new"), verify(1, "same"), verify(9, Self.awkward),
      SnapshotResult(name: "bell\u{7}\u{FFFF}", error: AlertShotError("no font", file: "a.yaml")),
    ]
    try TestReport.write(
      results, orphans: ["<old>.png"], to: TestReport.folder(root["report"], outputs: Outputs()))
  }

  /// What Python makes of `expression`, as the JSON of a list of strings.
  func python(_ expression: String) throws -> [String] {
    let script = "import json, xml.etree.ElementTree as xml; print(json.dumps(\(expression)))"
    let run = try Subprocess(["python3", "-c", script], in: root["report"])
    try #require(run.status == 0, "\(run.errors)")
    return try JSONDecoder().decode([String].self, from: Data(run.outputBytes))
  }

  @Test func junitIsWellFormedWhateverTheNames() throws {
    let names = try python("[c.get('name') for c in xml.parse('junit.xml').iter('testcase')]")
    #expect(names == ["new", "same", Self.awkward, "bell\u{FFFD}\u{FFFD}"])
    let failures = try python("[f.get('message') for f in xml.parse('junit.xml').iter('failure')]")
    #expect(failures == [results[2].message, "a.yaml: no font"])
    let counts = try python(
      "[xml.parse('junit.xml').getroot()[0].get(k) for k in ('tests', 'failures')]")
    #expect(counts == ["4", "2"])
  }

  @Test func jsonHasEveryResult() throws {
    let rows = try python(
      "['%(outcome)s %(differentPixels)d %(maxDelta)d' % r "
        + "for r in json.load(open('report.json'))['results']]")
    #expect(rows == ["recorded 0 0", "passed 0 0", "failed 1 8", "failed 0 0"])
  }

  @Test func pageKeepsTextAsTextAndPutsFailuresFirst() throws {
    let html = try String(contentsOfFile: root["report/index.html"], encoding: .utf8)
    #expect(html.components(separatedBy: "<script>").count == 2)
    #expect(html.contains("&lt;script&gt;Terms &amp; &quot;Conditions&quot; &lt;3 ]]&gt; {{body}}"))
    #expect(html.contains("&lt;old&gt;.png"))
    let sections = html.matches(of: /<section class="(\w+)"/).map(\.1)
    #expect(sections == ["failed", "recorded", "orphans", "passed"])
    let sources = Set(html.matches(of: /src="([^"]+)"/).map { String($0.1) })
    #expect(sources.count == 4)
    #expect(sources.allSatisfy { Files.exists(root["report/" + $0]) })
  }

  @Test func aLaterReportRemovesOnlyItsOwnPictures() throws {
    try root.write("report/pictures/mine.png", "")
    try TestReport.write(
      [results[1]], orphans: [], to: TestReport.folder(root["report"], outputs: Outputs()))
    #expect(root.names(in: "report/pictures") == ["mine.png"])
  }
}
