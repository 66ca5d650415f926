/// Which images of an alert are compared, each with a golden of its own.
public struct SnapshotImages: Sendable {
  private enum Choice {
    case still
    case moments(Phase, times: [Double])
    case every(Phase, fps: Double)
  }

  private let choice: Choice

  /// The alert at rest. For a spec, also the moments that its `frames` key lists.
  public static let still: SnapshotImages = SnapshotImages(choice: .still)

  /// Chosen moments of a phase, in seconds. They are named like `delete.present-100ms.png`.
  public static func frames(_ phase: Phase, at times: [Double]) -> SnapshotImages {
    SnapshotImages(choice: .moments(phase, times: times))
  }

  /// Every frame of a phase, named by its time.
  public static func frames(_ phase: Phase, fps: Double) -> SnapshotImages {
    SnapshotImages(choice: .every(phase, fps: fps))
  }

  /// `listed` are a spec's own moments.
  func subjects(
    of variants: Variants, listed: [SnapshotSubject.Moment] = [], location: FileLocation? = nil
  ) throws -> [SnapshotSubject] {
    try variants.indices.map { index in
      SnapshotSubject(
        variants[index], moments: try moments(of: variants[index], listed: listed),
        location: location)
    }
  }

  private func moments(of variant: Variant, listed: [SnapshotSubject.Moment])
    throws -> [SnapshotSubject.Moment?]
  {
    switch choice {
    case .still:
      return [nil] + listed
    case .moments(let phase, let times):
      guard !times.isEmpty, times.allSatisfy((0...Limits.seconds).contains) else {
        throw AlertShotError(
          "frames need moments between 0 and 10,000 seconds; list some, such as [0, 0.1]")
      }
      return times.map { (phase, $0) }
    case .every(let phase, let fps):
      var times = try Scene(variant).timeline(phase).frameTimes(fps: fps)
      // The end may fall in the same millisecond as the frame before it, and so have its name.
      let names = times.suffix(2).map { variant.naming(phase, at: $0).title }
      if names.count == 2, names[0] == names[1] { times.remove(at: times.count - 2) }
      return times.map { (phase, $0) }
    }
  }
}
