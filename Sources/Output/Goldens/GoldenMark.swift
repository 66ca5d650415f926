import AlertShotCodecs
import AlertShotCore

/// What a golden records of how it was made, as notes in its PNG.
package struct GoldenMark: Sendable {
  private static let revisionKeyword = "AlertShot drawing"
  private static let optionsKeyword = "AlertShot output"
  private static let layoutKeyword = "AlertShot words"

  /// The revision of the drawing.
  let revision: Int
  /// The crop and the scale, as a spec's `output` gives them.
  let options: String
  private let layout: LayoutRecord?

  package init(revision: Int, options: String, layout: LayoutRecord? = nil) {
    self.layout = layout
    self.revision = revision
    self.options = options
  }

  /// `nil` for a golden of 1.0.0, and for one that an optimiser has stripped.
  init?(in bytes: [UInt8]) {
    let notes = PNGNotes(in: bytes)
    guard let revision = notes[Self.revisionKeyword].flatMap({ Int($0) }) else { return nil }
    self.init(
      revision: revision, options: notes[Self.optionsKeyword] ?? "",
      layout: notes[Self.layoutKeyword].flatMap(LayoutRecord.init))
  }

  var notes: PNGNotes {
    var texts = [Self.revisionKeyword: String(revision), Self.optionsKeyword: options]
    texts[Self.layoutKeyword] = layout?.json
    return PNGNotes(texts)
  }

  /// What has changed in the words and the layout, where both marks have those.
  package func explanation(since old: GoldenMark?) -> String? {
    old?.layout.flatMap { layout?.changes(since: $0) }
  }

  /// Whether the file itself shows that it is a golden. Those of 1.0.0 look like its other PNGs.
  @Sendable static func isOnFile(_ path: String) -> Bool {
    let head = Files.head(of: path, count: 1 << 16)
    return GoldenMark(in: head) != nil || OwnPicture.isUnmarkedPNG(path, head: head)
  }

  /// What to do about a golden that was recorded as `recorded` and now fails. `record` is what to
  /// type to record failures again.
  func cure(for recorded: GoldenMark?, sizesDiffer: Bool, record: String) -> String {
    if let recorded, recorded.options != options {
      return "the options differ: it was recorded with \(recorded.options), and this run has "
        + "\(options); to have every run use the golden's, put 'output: \(recorded.options)' in the spec"
    }
    let accept = "to accept the change, run again with \(record)"
    let old = recorded?.revision ?? 1
    guard old != revision else { return accept }
    guard old < revision else {
      return "a later AlertShot recorded it, with revision \(old) of the drawing, and this is "
        + "revision \(revision); upgrade AlertShot"
    }
    let origin = recorded == nil ? "it has no mark, so it is taken to be of 1.0.0, " : "it is of "
    let options =
      recorded == nil && sizesDiffer
      ? "if it was recorded with other options, such as a crop, put those in the spec's 'output:'; "
      : ""
    return options + origin + "revision \(old) of the drawing, and this is revision \(revision), "
      + "which corrects some pixels; to upgrade, look through the differences and run again with "
      + record
  }
}
