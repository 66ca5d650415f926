import AlertShotKit

/// The runs that lay alerts out and draw nothing.
extension Workload {
  /// Leaves in `jobs` the variants that could be laid out.
  mutating func findings() throws -> [Finding] {
    let reports = try run { job, _ in
      let variant = job.variant
      return Finding.Report(try Scene(variant), of: variant, job: job)
    }
    return sourceFaults.distinct.map(Finding.init(inSource:)) + collect(reports.map(\.value))
  }

  /// What could not be read, in the form of `lint`'s findings.
  package var unreadJSON: [JSON] {
    (errors.map(Diagnostic.init(badInput:)) + unread).map { Finding(inSource: $0).json }
  }

  /// The layout of each variant and, with a phase, its pose. Where a crop or a scale is asked for,
  /// also how the still's pixels lie on the screen.
  package mutating func inspections(phase: Phase?, at time: Double, hold: Double) throws -> [JSON] {
    let namesCrop = request.options.crop != nil
    return try run { job, _ in
      let variant = job.variant
      let scene = try Scene(variant)
      let inspection = try Inspection(scene, phase: phase, at: time, hold: hold)
      let image =
        namesCrop || variant.options != RenderOptions()
        ? try Viewport(scene, options: variant.options, samples: [scene.restingSample()]).json : nil
      return inspection.json(name: variant.name, variant: variant.title, image: image)
    }.map(\.value)
  }
}
