import AlertShotCodecs
import AlertShotCore
import AlertShotGoldens

/// A report's own copy of an image.
struct ReportPicture {
  enum Role: String {
    case expected
    case actual
    case difference
    case recorded
  }

  let role: Role
  /// Relative to the report. It is numbered, not named, so it needs no escaping in a URL.
  let path: String
  let width: Int
  let height: Int

  /// Copies the pictures of each result, and removes the copies of an earlier report.
  static func copy(for results: [SnapshotResult], into report: PageFolder) throws
    -> [[ReportPicture]]
  {
    let pictures = try results.enumerated().map { index, result in
      try sources(of: result).compactMap { role, source in
        try source.flatMap { try copy($0, as: role, number: index + 1, into: report) }
      }
    }
    let current = Set(pictures.joined().map { FilePath.name($0.path) })
    try report.removePictures { isNumbered($0) && !current.contains($0) }
    return pictures
  }

  private static func sources(of result: SnapshotResult) -> [(Role, String?)] {
    [
      (.expected, result.expectedPath), (.actual, result.actualPath),
      (.difference, result.differencePath),
      (.recorded, result.outcome == .recorded ? result.goldenPath : nil),
    ]
  }

  /// `nil` for a source that has gone or is no image, which is no reason to lose the report.
  private static func copy(_ source: String, as role: Role, number: Int, into report: PageFolder)
    throws
    -> ReportPicture?
  {
    guard let bytes = try? Files.read(source, limit: Limits.imageFileBytes, kind: "image"),
      let size = try? ImageDecoder.size(of: bytes, file: source)
    else { return nil }
    let path = try report.writePicture(
      report.notes.replacingNotes(of: bytes), named: "case-\(number)-\(role.rawValue).png")
    return ReportPicture(role: role, path: path, width: size.width, height: size.height)
  }

  private static func isNumbered(_ name: String) -> Bool {
    let parts = FilePath.stem(name).split(separator: "-").map(String.init)
    return name.hasSuffix(".png") && parts.count == 3 && parts[0] == "case" && Int(parts[1]) != nil
      && Role(rawValue: parts[2]) != nil
  }
}
