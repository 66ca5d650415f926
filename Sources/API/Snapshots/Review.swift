/// Compares a variant as it is with the same one as it was, drawing both only where they differ.
package struct Review: Sendable {
  private let tolerance: Tolerance
  private let pictures: String?
  private let outputs: Outputs

  /// `pictures` is the folder for the images of what has changed, if they are wanted.
  package init(tolerance: Tolerance, pictures: String?, outputs: Outputs) {
    self.tolerance = tolerance
    self.pictures = pictures
    self.outputs = outputs
  }

  /// A result for each image that either side has.
  package func results(old: SnapshotSubject?, new: SnapshotSubject?) -> [SnapshotResult] {
    let then = old?.laidOut()
    let now = new?.laidOut()
    let cases = new?.cases ?? []
    let gone = old?.cases.filter { item in !cases.contains { $0.stem == item.stem } } ?? []
    return (cases + gone).map { item in
      var result = SnapshotResult(
        name: item.title, outcome: .passed, message: "unchanged", goldenPath: "")
      result.location = new?.location
      result.source = now?.source
      result.alert = (new ?? old)?.alertName
      result.specFolder = (new ?? old)?.specFolder
      do {
        let after = try cases.contains { $0.stem == item.stem } ? now?.shot(of: item) : nil
        var before: SnapshotSubject.Shot?
        do {
          if old?.cases.contains(where: { $0.stem == item.stem }) == true {
            before = try then?.shot(of: item)
          }
        } catch {
          result.earlierError = AlertShotError(error)
        }
        try settle(&result, before: before, after: after, stem: item.stem)
      } catch {
        result = SnapshotResult(
          undrawn: item.title, error: AlertShotError(error, at: new?.location))
      }
      return result
    }
  }

  private func settle(
    _ result: inout SnapshotResult, before: SnapshotSubject.Shot?, after: SnapshotSubject.Shot?,
    stem: String
  ) throws {
    let images = pictures.map { FailureImages(folder: $0, stem: stem, outputs: outputs) }
    guard let before, let after else {
      guard let only = before ?? after else { return }
      result.note(before == nil ? .added : .removed, only.scene.words)
      if let images, before == nil {
        result.actualPath = try images.write(only.rows(), as: .actual)
      }
      if let images, after == nil {
        result.expectedPath = try images.write(only.rows(), as: .expected)
      }
      return
    }
    guard try !before.isSure(toMatch: after) else { return }
    let expected = Bitmap(try before.rows())
    let actual = Bitmap(try after.rows())
    let comparison = Comparison(expected: expected, actual: actual, tolerance: tolerance)
    result.take(comparison)
    let (mark, oldMark) = try (after.mark(), before.mark())
    guard !comparison.passes || !mark.agrees(with: oldMark, ignoring: tolerance.ignoring) else {
      return
    }
    result.note(.changed, mark.explanation(since: oldMark) ?? comparison.summary)
    guard let images else { return }
    result.expectedPath = try images.write(expected, as: .expected)
    result.actualPath = try images.write(actual, as: .actual)
    result.differencePath = try images.write(comparison.differenceImage, as: .diff)
  }
}
