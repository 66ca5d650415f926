/// A folder of goldens. It keeps no state and writes each file whole, so any number of threads and
/// processes may use one folder.
package final class SnapshotFolder: Sendable {
  /// Is given a golden's path and a text that stands for the image, and throws if the golden is
  /// not its to use.
  package typealias Claim = @Sendable (_ golden: String, _ fingerprint: String) throws -> Void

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
  func verify(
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
        try claim?(result.goldenPath, encoded.fingerprint)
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

  /// Decides a case whose golden is missing or has other bytes.
  private func settle(
    _ result: inout SnapshotResult, image: some RowSource, encoded: [[UInt8]],
    mark: GoldenMark, images: FailureImages, jobs: Int
  ) throws {
    let path = result.goldenPath
    let exists = Files.exists(path)
    var verdict: Verdict?
    do {
      verdict = try Verdict(
        image, mark: mark, against: Self.golden(at: path), tolerance: tolerance, jobs: jobs)
      verdict?.report(in: &result)
    } catch {
      result.message =
        exists
        ? "the golden \(path) cannot be compared: \(AlertShotError(error).message)"
        : "there is no golden at \(path)"
    }
    let isReplaced =
      switch record {
      case .all:
        verdict?.comparison.isIdentical != true || verdict?.agrees != true
          || (verdict?.before.mark?.facts == nil) != (mark.facts == nil)
      case .failed: verdict?.passes != true
      case .missing: !exists
      case .never: false
      }
    if isReplaced {
      let hasImagesSize = verdict?.comparison.sizesDiffer == false
      let file = OutputFile(FilePath.name(path), in: self.path) { [self] in
        objection(toRecordingOver: $0, hasImagesSize: hasImagesSize)
      }
      try outputs.write(encoded, to: file)
      result.outcome = .recorded
      result.message = exists ? "recorded again: \(result.message)" : "recorded a new golden"
      return
    }
    guard verdict?.passes != true else { return }
    result.outcome = .failed
    guard let verdict else {
      result.message +=
        "; "
        + (exists
          ? "or, to replace it, run again with \(recordSwitch)failed" : cure(forMissing: path))
      result.actualPath = try images.write(image, as: .actual, jobs: jobs)
      return
    }
    result.message +=
      "; "
      + mark.cure(
        for: verdict.before.mark, sizesDiffer: verdict.comparison.sizesDiffer,
        record: recordSwitch + "failed")
    try verdict.illustrate(&result, with: images, jobs: jobs)
  }

  private static func golden(at path: String) throws -> Verdict.Side {
    let bytes = try Files.read(path, limit: Limits.imageFileBytes, kind: "golden")
    // Optimisers add and drop colour tags freely, so the stored values are what is compared.
    return (try ImageDecoder.decode(bytes, file: path, convertsColor: false), GoldenMark(in: bytes))
  }

  private func cure(forMissing file: String) -> String {
    let name = FilePath.name(file)
    let twin = (try? Files.list(path))?.first {
      FileName.folded($0) == FileName.folded(name) && $0 != name
    }
    return twin.map { "'\($0)' differs by case alone, so rename it to '\(name)'" }
      ?? "to record it, run again with \(recordSwitch)missing and commit the file"
  }
}
