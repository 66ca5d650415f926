import AlertShotKit

/// The runs that lay alerts out and draw nothing.
extension Workload {
  /// Leaves in `jobs` the variants that could be laid out.
  package mutating func findings() throws -> [Finding] {
    try run { job, _ in
      let variant = job.variant
      return Finding.all(in: try Scene(variant), of: variant, job: job)
    }.flatMap(\.value)
  }

  /// The layout of each variant and, with a phase, its pose.
  package mutating func inspections(phase: Phase?, at time: Double, hold: Double) throws -> [JSON] {
    try run { job, _ in
      let variant = job.variant
      return try Inspection(Scene(variant), phase: phase, at: time, hold: hold)
        .json(name: variant.name, variant: variant.title)
    }.map(\.value)
  }
}
