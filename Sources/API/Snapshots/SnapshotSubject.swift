/// One variant, and those of its images that are to be compared. The command and the assertions
/// both name, draw and verify their images through it.
package struct SnapshotSubject: Sendable {
  package typealias Moment = (phase: Phase, time: Double)

  /// One image: the still, or a frame.
  package struct Case: Sendable {
    let moment: Moment?
    /// The golden's file name, with no extension.
    package let stem: String
    /// The case's name in reports.
    let title: String
  }

  package var cases: [Case]
  /// Makes the variant, which is too large to keep for each of many thousands of subjects.
  private let makeVariant: @Sendable () -> Variant
  /// The place in a spec that errors point at.
  private let location: FileLocation?
  /// The layout, where it was needed to choose the moments.
  private let scene: Scene?

  /// A moment that is `nil` stands for the still.
  package init(
    _ variant: @autoclosure @escaping @Sendable () -> Variant, moments: [Moment?],
    location: FileLocation?, scene: Scene? = nil
  ) {
    let still = variant()
    cases = moments.map { moment in
      let named = moment.map { still.naming($0.phase, at: $0.time) } ?? still
      return Case(moment: moment, stem: named.fileStem, title: named.title)
    }
    makeVariant = variant
    self.location = location
    self.scene = scene
  }

  /// Throws if two cases would share a golden.
  package static func checkNames(_ subjects: [SnapshotSubject]) throws {
    try FileName.checkCollisions(
      subjects.flatMap { subject in subject.cases.map { ($0.stem, $0.title, subject.location) } })
  }

  /// A result for each case. `claim` is passed on to the folder.
  package func verify(
    in folder: SnapshotFolder, jobs: Int,
    claim: SnapshotFolder.Claim? = nil
  ) throws -> [SnapshotResult] {
    let variant = makeVariant()
    let layout = Result { try scene ?? Scene(variant) }
    // Naming the device's own scale changes nothing.
    let scale = variant.options.scale == variant.screen.device.scale ? nil : variant.options.scale
    let mark = GoldenMark(
      revision: Renderer.revision, options: variant.options.at(scale: scale).text)
    return try Parallel.map(cases.count, jobs: jobs) { index in
      let item = cases[index]
      let golden = folder.goldenPath(stem: item.stem)
      do {
        let image = try RenderedImage(
          layout.get(), phase: item.moment?.phase ?? .present, at: item.moment?.time ?? .infinity,
          options: variant.options)
        return folder.verify(
          image.rows(), stem: item.stem, title: item.title, mark: mark,
          jobs: max(1, jobs / cases.count), claim: claim)
      } catch {
        let error = AlertShotError(error, at: location)
        var result = SnapshotResult(name: item.title, error: error, goldenPath: golden)
        result.drawingError = error
        return result
      }
    }.map { found in
      var result = found
      result.source = variant.source
      return result
    }
  }
}
