import AlertShotCodecs
import AlertShotCore

/// A folder of goldens. It keeps no state and writes each file whole, so any number of threads and
/// processes may use one folder.
package final class SnapshotFolder: Sendable {
  /// Is given a golden's path and a number that stands for the image, and throws if the golden is
  /// not its to use.
  package typealias Claim = @Sendable (_ golden: String, _ fingerprint: Int) throws -> Void

  package static let usualName: String = "__Snapshots__"

  package let path: String
  package let record: RecordMode
  let outputs: Outputs
  /// Where the folder may hold other things than goldens, the stems of every case that uses it.
  let sharedStems: Set<String>?
  private let tolerance: Tolerance
  private let failures: String
  private let recordSwitch: String

  /// `failures` is the folder for the expected, actual and difference images. `recordSwitch` is
  /// what messages tell the user to type before a record mode, such as `--record `. Leave out
  /// `sharedStems` for a folder that is set aside for goldens.
  package init(
    path: String, record: RecordMode, tolerance: Tolerance, failures: String,
    recordSwitch: String = "ALERTSHOT_RECORD=", outputs: Outputs = Outputs(),
    sharedStems: Set<String>? = nil
  ) {
    self.outputs = outputs
    self.sharedStems = sharedStems
    self.path = path
    self.record = record
    self.tolerance = tolerance
    self.failures = failures
    self.recordSwitch = recordSwitch
  }

  /// The usual place for the images of failures, given the goldens' folder.
  package static func failures(beside path: String) -> String {
    let isNamed = ![".", ".."].contains(FilePath.name(path))
    return FilePath.join(isNamed ? FilePath.parent(path) : path, "__Failures__")
  }

  package func goldenPath(stem: String) -> String { FilePath.join(path, stem + ".png") }

  /// Checks `image` against the golden `stem.png`. `title` names the case in reports.
  package func verify(
    _ image: some RowSource, stem: String, title: String, mark: GoldenMark,
    jobs: Int = 1,
    claim: Claim? = nil
  ) -> SnapshotResult {
    var result = SnapshotResult(
      name: title, outcome: .passed, message: "the image matches its golden",
      goldenPath: goldenPath(stem: stem))
    let images = FailureImages(folder: failures, stem: stem, outputs: outputs)
    do {
      try Limits.checkImage(width: image.width, height: image.height)
      let encoded = try PNGEncoder.shared(.fast).encode(image, notes: mark.notes, jobs: jobs)
      do {
        try claim?(result.goldenPath, Self.fingerprint(of: encoded))
      } catch {
        // The images of a failure belong to the golden's owner, so they are left alone.
        return SnapshotResult(name: title, error: error, goldenPath: result.goldenPath)
      }
      // The quick way to pass: the very bytes that would be recorded.
      if !Files.holds(result.goldenPath, encoded) {
        try settle(
          &result, image: image, encoded: encoded, mark: mark, images: images, jobs: jobs)
      }
    } catch {
      // A mismatch is still reported when its images cannot be written.
      let found = result.outcome == .failed ? result.message + "; " : ""
      if found.isEmpty { result.writeError = AlertShotError(error) }
      result.outcome = .failed
      result.message = found + SnapshotResult(name: title, error: error).message
    }
    images.remove(except: [result.expectedPath, result.actualPath, result.differencePath])
    return result
  }

  private static func fingerprint(of pieces: [[UInt8]]) -> Int {
    var hasher = Hasher()
    // The first piece has the size and the notes, and each of the others is a chunk that ends in its checksum.
    hasher.combine(pieces[0])
    for piece in pieces.dropFirst() { hasher.combine(piece.suffix(4)) }
    return hasher.finalize()
  }

  /// Decides a case whose golden is missing or has other bytes.
  private func settle(
    _ result: inout SnapshotResult, image: some RowSource, encoded: [[UInt8]],
    mark: GoldenMark, images: FailureImages, jobs: Int
  ) throws {
    let golden = Golden(at: result.goldenPath, against: image, tolerance: tolerance, jobs: jobs)
    if let comparison = golden.comparison { result.take(comparison) }
    let agrees = mark.agrees(with: golden.mark, ignoring: tolerance.ignoring)
    let passes = golden.comparison?.passes == true && agrees
    if !passes { result.explanation = mark.explanation(since: golden.mark) }
    let finding = (result.explanation.map { $0 + "; " } ?? "") + golden.finding
    let isReplaced =
      switch record {
      case .all:
        golden.comparison?.isIdentical != true || !agrees
          || (golden.mark?.facts == nil) != (mark.facts == nil)
      case .failed: !passes
      case .missing: !golden.exists
      case .never: false
      }
    if isReplaced {
      let hasImagesSize = golden.comparison?.sizesDiffer == false
      let file = OutputFile(FilePath.name(result.goldenPath), in: path) { [self] in
        objection(toRecordingOver: $0, hasImagesSize: hasImagesSize)
      }
      try outputs.write(encoded, to: file)
      result.outcome = .recorded
      result.message = golden.exists ? "recorded again: \(finding)" : "recorded a new golden"
      return
    }
    result.message = finding
    guard !passes else { return }
    result.outcome = .failed
    result.message += "; " + cure(for: golden, at: result.goldenPath, mark: mark)
    result.actualPath = try images.write(image, as: .actual, jobs: jobs)
    guard case .compared(let comparison, let expected, _) = golden else { return }
    result.expectedPath = try images.write(expected, as: .expected, jobs: jobs)
    result.differencePath = try images.write(comparison.differenceImage, as: .diff, jobs: jobs)
  }

  private func cure(for golden: Golden, at file: String, mark: GoldenMark) -> String {
    switch golden {
    case .compared(let comparison, _, let recorded):
      return mark.cure(
        for: recorded, sizesDiffer: comparison.sizesDiffer, record: recordSwitch + "failed")
    case .unreadable: return "or, to replace it, run again with \(recordSwitch)failed"
    case .missing:
      let name = FilePath.name(file)
      let folded = FileName.folded(name)
      let twin = (try? Files.list(path))?.first { FileName.folded($0) == folded && $0 != name }
      return twin.map { "'\($0)' differs by case alone, so rename it to '\(name)'" }
        ?? "to record it, run again with \(recordSwitch)missing and commit the file"
    }
  }
}
