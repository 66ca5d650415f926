/// An image against what it was before, which is a stored golden or its drawing at a revision.
struct Verdict {
  typealias Side = (pixels: Bitmap, mark: GoldenMark?)

  let before: Side
  let comparison: ImageComparison
  /// Whether the words and the transition are the same.
  let agrees: Bool
  /// What has changed, for an image that fails.
  let explanation: String?
  private let pixels: Bitmap

  init(
    _ image: some RowSource, mark: GoldenMark, against before: Side, tolerance: Tolerance, jobs: Int
  ) {
    self.before = before
    pixels = image as? Bitmap ?? Bitmap(image)
    comparison = ImageComparison(
      expected: before.pixels, actual: pixels, tolerance: tolerance, jobs: jobs)
    agrees = mark.agrees(with: before.mark, ignoring: tolerance.ignoring)
    explanation = comparison.passes && agrees ? nil : mark.explanation(since: before.mark)
  }

  var passes: Bool { comparison.passes && agrees }

  func report(in result: inout SnapshotResult) {
    result.differentPixels = comparison.differentPixels
    result.maxDelta = comparison.maxDelta
    result.bounds = comparison.bounds
    result.explanation = explanation
    result.message = (explanation.map { $0 + "; " } ?? "") + comparison.description
  }

  func illustrate(_ result: inout SnapshotResult, with images: FailureImages, jobs: Int) throws {
    result.actualPath = try images.write(pixels, as: .actual, jobs: jobs)
    result.expectedPath = try images.write(before.pixels, as: .expected, jobs: jobs)
    result.differencePath = try images.write(comparison.differenceImage, as: .diff, jobs: jobs)
  }
}
