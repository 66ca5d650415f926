/// One image to compare: a variant's still, or one of its frames. The command and the assertions
/// both name, draw and verify their images through it.
package struct SnapshotCase: Sendable {
  package typealias Moment = (phase: Phase, time: Double)

  /// Makes the variant, which is too large to keep for each of many thousands of cases.
  private let makeVariant: @Sendable () -> Variant
  private let moment: Moment?
  /// The place in a spec that errors point at.
  package let location: FileLocation?
  /// The golden's file name, with no extension.
  package let stem: String
  /// The case's name in reports.
  package let title: String

  /// With no moment, the case is the still.
  package init(
    _ variant: @autoclosure @escaping @Sendable () -> Variant, at moment: Moment?,
    location: FileLocation?
  ) {
    let named = moment.map { variant().naming($0.phase, at: $0.time) } ?? variant()
    makeVariant = variant
    self.moment = moment
    self.location = location
    stem = named.fileStem
    title = named.title
  }

  /// Throws if two of `cases` would share a golden.
  package static func checkNames(_ cases: [SnapshotCase]) throws {
    try FileName.checkCollisions(cases.map { ($0.stem, $0.title, $0.location) })
  }

  /// Throws only if the image cannot be drawn. `claim` is passed on to the folder.
  package func verify(
    in folder: SnapshotFolder, options: RenderOptions, jobs: Int,
    claim: SnapshotFolder.Claim? = nil
  ) throws(AlertShotError) -> SnapshotResult {
    do {
      let variant = makeVariant()
      let image = try RenderedImage(
        Scene(variant.alert, on: variant.screen), phase: moment?.phase ?? .present,
        at: moment?.time ?? .infinity, options: options)
      return folder.verify(image.rows(), stem: stem, title: title, jobs: jobs, claim: claim)
    } catch {
      throw AlertShotError(error, at: location)
    }
  }
}
