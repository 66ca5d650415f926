import AlertShotCodecs
import AlertShotCore

/// A folder of goldens. It keeps no state and writes each file whole, so any number of threads and
/// processes may use one folder.
package final class SnapshotFolder: Sendable {
  /// Is given a number that stands for the image, and throws if the golden is not its to use.
  package typealias Claim = (_ fingerprint: Int) throws -> Void

  /// Shared by every folder, so that it can reuse the bands that images have in common.
  private static let encoder = PNGEncoder()

  package let path: String
  package let record: RecordMode
  private let tolerance: Tolerance
  private let failures: String
  private let recordSwitch: String

  /// `failures` is the folder for the expected, actual and difference images. `recordSwitch` is
  /// what messages tell the user to type before a record mode, such as `--record `.
  package init(
    path: String, record: RecordMode, tolerance: Tolerance, failures: String,
    recordSwitch: String = "ALERTSHOT_RECORD="
  ) {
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
    _ image: some RowSource, stem: String, title: String, jobs: Int = 1, claim: Claim? = nil
  ) -> SnapshotResult {
    var result = SnapshotResult(
      name: title, outcome: .passed, message: "the image matches its golden",
      goldenPath: goldenPath(stem: stem))
    let images = FailureImages(folder: failures, stem: stem)
    do {
      try Limits.checkImage(width: image.width, height: image.height)
      let encoded = try Self.encoder.encode(image, jobs: jobs)
      do {
        try claim?(Self.fingerprint(of: encoded))
      } catch {
        // The images of a failure belong to the golden's owner, so they are left alone.
        return SnapshotResult(name: title, error: error, goldenPath: result.goldenPath)
      }
      if !AtomicFile.holds(result.goldenPath, encoded) {
        try settle(&result, image: image, encoded: encoded, images: images, jobs: jobs)
      }
    } catch {
      // A mismatch is still reported when its images cannot be written.
      let found = result.outcome == .failed ? result.message + "\n" : ""
      if found.isEmpty { result.writeError = AlertShotError(error) }
      result.outcome = .failed
      result.message = found + SnapshotResult(name: title, error: error).message
    }
    images.remove(except: [result.expectedPath, result.actualPath, result.differencePath])
    return result
  }

  /// The `.png` files directly in the folder that none of `stems` claims.
  package func orphans(keeping stems: Set<String>) throws -> [String] {
    guard Files.exists(path) else { return [] }
    let holdsFailures = Files.stamp(failures)?.identity == Files.stamp(path)?.identity
    let claimed = stems.flatMap {
      [goldenPath(stem: $0)] + (holdsFailures ? FailureImages(folder: path, stem: $0).all : [])
    }
    let claims = Dictionary(grouping: claimed, by: FileName.folded)
    let names = try Files.list(path).filter { $0.hasSuffix(".png") && !$0.hasPrefix(".") }
    return names.map { FilePath.join(path, $0) }.filter { file in
      guard let stamp = Files.stamp(file), stamp.isRegular else { return false }
      // A picture that a spec uses, such as its background, is no golden.
      guard (try? AtomicFile.checkReplaceable(file)) != nil else { return false }
      // A file that differs from a claim by case alone is the live golden, unless there is another.
      return claims[FileName.folded(file), default: []].allSatisfy { claim in
        Files.stamp(claim).map { $0.identity != stamp.identity } ?? false
      }
    }
  }

  private static func fingerprint(of pieces: [[UInt8]]) -> Int {
    var hasher = Hasher()
    for piece in pieces { piece.withUnsafeBytes { hasher.combine(bytes: $0) } }
    return hasher.finalize()
  }

  /// Decides a case whose golden is missing or has other bytes.
  private func settle(
    _ result: inout SnapshotResult, image: some RowSource, encoded: [[UInt8]],
    images: FailureImages, jobs: Int
  ) throws {
    let golden = Golden(at: result.goldenPath, against: image, tolerance: tolerance, jobs: jobs)
    if case .compared(let comparison, _) = golden {
      result.differentPixels = comparison.differentPixels
      result.maxDelta = comparison.maxDelta
      result.bounds = comparison.bounds
    }
    if golden.isReplaced(in: record) {
      try AtomicFile.write(encoded, to: result.goldenPath)
      result.outcome = .recorded
      result.message = golden.exists ? "recorded again: \(golden.finding)" : "recorded a new golden"
      return
    }
    result.message = golden.finding
    guard !golden.passes else { return }
    result.outcome = .failed
    result.message += "; " + cure(for: golden, at: result.goldenPath)
    result.actualPath = try images.write(encoded, as: .actual)
    guard case .compared(let comparison, let bytes) = golden else { return }
    result.expectedPath = try images.write([bytes], as: .expected)
    let difference = try Self.encoder.encode(comparison.differenceImage, jobs: jobs)
    result.differencePath = try images.write(difference, as: .diff)
  }

  private func cure(for golden: Golden, at file: String) -> String {
    switch golden {
    case .compared: return "to accept the change, run again with \(recordSwitch)failed"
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
