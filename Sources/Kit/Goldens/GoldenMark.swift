/// What a golden records of its alert and of how it was made, as notes in its PNG.
struct GoldenMark: Sendable {
  /// The revision of the drawing.
  let revision: Int
  /// The crop and the scale, as a spec's `output` gives them.
  let options: String
  var layout: LayoutRecord?
  /// `nil` before revision 3. Such a golden is judged by its pixels alone.
  var facts: Facts?
  /// Where a rectangle of the screen lies in the image. Only an image that is drawn now has it.
  var pixels: (@Sendable (Rect) -> Rect)?
}

extension GoldenMark {
  private static let optionsKeyword = "AlertShot output"
  private static let layoutKeyword = "AlertShot words"
  private static let factsKeyword = "AlertShot facts"

  /// `nil` for a golden of 1.0.0, and for one that an optimiser has stripped.
  init?(in bytes: [UInt8]) {
    let notes = PNGNotes(in: bytes)
    func node(_ keyword: String) -> Node? {
      notes[keyword].flatMap { try? Document.parse(Array($0.utf8), file: "golden") }
    }
    guard let revision = notes[PNGNotes.revisionKeyword].flatMap({ Int($0) }) else { return nil }
    self.init(
      revision: revision, options: notes[Self.optionsKeyword] ?? "",
      layout: node(Self.layoutKeyword).flatMap(LayoutRecord.init),
      facts: node(Self.factsKeyword).flatMap(Facts.init))
  }

  var notes: PNGNotes {
    var texts = [PNGNotes.revisionKeyword: String(revision), Self.optionsKeyword: options]
    texts[Self.layoutKeyword] = layout?.json.asciiText
    texts[Self.factsKeyword] = facts?.json.asciiText
    return PNGNotes(.golden, adding: texts)
  }

  /// Whether the words and the transition are as `old` records them. A text that one of the
  /// `ignored` regions touches is left to the comparison of pixels.
  func agrees(with old: GoldenMark?, ignoring ignored: [PixelRect]) -> Bool {
    guard let old, old.facts != nil, let layout, let oldLayout = old.layout else { return true }
    return facts == old.facts
      && layout.hasWords(of: oldLayout) { frame in
        ignored.contains { pixels?(frame).intersection($0.rect).isEmpty == false }
      }
  }

  /// What has changed in the words, the layout and the transition, as far as both record those.
  func explanation(since old: GoldenMark?) -> String? {
    guard let layout, let oldLayout = old?.layout else { return nil }
    var clauses = layout.changes(since: oldLayout).map { [$0] } ?? []
    if let facts, let oldFacts = old?.facts {
      // A reworded plural would otherwise be told once for each of its forms.
      if layout.hasWords(of: oldLayout, unless: { _ in false }) {
        clauses += facts.wordChanges(since: oldFacts)
      }
      // Another style brings its own transition.
      if layout.style == oldLayout.style { clauses += facts.motionChanges(since: oldFacts) }
    }
    return clauses.isEmpty ? nil : clauses.joined(separator: "; ")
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

extension Node {
  /// On one line and in ASCII, as a PNG's note must be.
  fileprivate var asciiText: String {
    var ascii: [UInt8] = []
    for unit in compactText().utf16 {
      if unit < 0x80 {
        ascii.append(UInt8(unit))
      } else {
        ascii += ("\\u" + String(Int(unit) + 0x10000, radix: 16).dropFirst()).utf8
      }
    }
    return String(decoding: ascii, as: UTF8.self)
  }
}
