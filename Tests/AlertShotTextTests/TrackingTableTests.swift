import AlertShotModel
import AlertShotSupport
import AlertShotTestSupport
import AlertShotText
import Testing

struct TrackingTableTests {
  /// Noto Sans, of 1,000 units to the em, with `table` as its `trak` in place of its last table.
  private func font(with table: [UInt8], in folder: TemporaryFolder) throws -> FontFile {
    var bytes = try Files.read(builtInFont("NotoSans-Regular.ttf"), limit: .max, kind: "font")
    let record = 12 + 16 * (Int(bytes[5]) - 1)
    let entry = Array("trak".utf8) + [0, bytes.count, table.count].flatMap { number($0, size: 4) }
    bytes.replaceSubrange(record..<record + 16, with: entry)
    return try FontFile(path: folder.write("a.ttf", bytes: bytes + table), in: FileSource())
  }

  private func number(_ value: Int, size: Int) -> [UInt8] {
    (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }

  /// One normal track, of 40 units at 10 pt and -60 at 20, as Apple's TrueType manual lays it out.
  private var table: [UInt8] {
    [1, 0, 0, 12, 0, 0, 1, 2, 0, 28, 0, 0, 256, 36, 10, 0, 20, 0, 40, -60].flatMap {
      number($0, size: 2)
    }
  }

  private func addedWidth(size: Double, table: [UInt8]) throws -> Double {
    let folder = try TemporaryFolder()
    let files = [
      try font(with: table, in: folder),
      try FontFile(path: builtInFont("NotoSans-Regular.ttf"), in: FileSource()),
    ]
    let widths = files.map { set("Handg\u{301}love", size: size, files: [$0]).width }
    return widths[0] - widths[1]
  }

  @Test(arguments: [(10.0, 40.0), (14, 0), (17, -30), (20, -60), (22, -80)])
  func eachCharacterIsTrackedOnce(size: Double, units: Double) throws {
    #expect(try addedWidth(size: size, table: table).isNear(9 * units * size / 1000, within: 1e-9))
  }

  @Test(arguments: [1, 7, 13, 27, 39]) func aTableThatIsCutShortTracksNothing(length: Int) throws {
    #expect(try addedWidth(size: 20, table: Array(table.prefix(length))) == 0)
  }
}
