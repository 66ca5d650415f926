import AlertShotTestSupport
import Testing

/// Each limit is refused by name, within 1 GB of memory and 5 seconds of processor time.
@Suite struct LimitTests {
  private static func list(_ item: String, _ count: Int) -> String {
    "[" + Array(repeating: item, count: count).joined(separator: ",") + "]"
  }

  private static let aliasBomb =
    "a0: &a0 [x]\n" + (1...9).map { "a\($0): &a\($0) \(list("*a\($0 - 1)", 9))\n" }.joined()

  private static let cases: [String: (spec: String, limit: String)] = [
    "alias bomb": (aliasBomb, "100,000 nodes"),
    "deep nesting": ("content: " + String(repeating: "[", count: 100_000), "32 levels"),
    "large spec": (String(repeating: "# padding\n", count: 420_000), "4 MB"),
    "huge header": ("banner: huge.png", "16,384 px"),
    "huge screen": ("device: {width: 5000, height: 5000}", "64 megapixels"),
    "self-extending style": ("style: loop.yaml", "extends itself"),
    "a year": ("transition: {preset: zoom, duration: 31536000}", "10,000 frames"),
    "three minutes": ("transition: {preset: zoom, duration: 180}", "10,000 frames"),
    "buttons": ("buttons: " + list("OK", 65), "64 buttons"),
    "long text": ("title: " + String(repeating: "a", count: 20_001), "20,000 characters"),
    "variants": ("style: all\ntextSize: all\ndevice: " + list("all", 2400), "2,000,000 variants"),
    "repeated text": (
      "title: &a \(String(repeating: "a ", count: 9000))\ncontent: " + list("{label: *a}", 9000),
      "4 MB"
    ),
    "large catalogue": ("strings: big.xcstrings", "64 MB"),
  ]

  @Test(arguments: cases.keys.sorted())
  func isRefusedByName(name: String) throws {
    let (spec, limit) = try #require(Self.cases[name])
    let space = try Workspace()
    try space.folder.write("b.yaml", spec)
    try space.folder.write("loop.yaml", "extends: loop.yaml")
    // A signature, a header that claims 100,000 px a side, and empty data.
    let header: [UInt8] = [0, 1, 134, 160, 0, 1, 134, 160, 8, 2, 0, 0, 0, 39, 48, 156, 159]
    try space.folder.write(
      "huge.png",
      bytes: [137] + Array("PNG\r\n\u{1A}\n\0\0\0\rIHDR".utf8) + header + Array("\0\0\0\0IDAT".utf8)
        + [53, 175, 6, 30])
    try space.tool("dd if=/dev/null of=big.xcstrings bs=1048576 seek=65")
    let memory = AlertShotBinary.canLimitMemory ? "ulimit -v 1000000;" : ""
    let run = try space.shell(#"\#(memory) ulimit -t 5; exec "$ALERTSHOT" animate b.yaml -o out"#)
    #expect(run.status == 2, "\(run.errors)")
    #expect(run.errors.contains(limit), "\(run.errors)")
    #expect(!space.folder.names().contains("out"))
  }

  @Test func whatIsAtTheLimitsIsDrawn() throws {
    let space = try Workspace()
    let spec =
      "message: \(String(repeating: "word ", count: 3999))ends.\nbuttons: " + Self.list("OK", 64)
    #expect(
      try space.run("render - -o a.png --scale 1", input: spec).errors.contains("content-overflow"))
  }
}
