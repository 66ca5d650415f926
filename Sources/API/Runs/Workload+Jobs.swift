import AlertShotSpec

extension Workload {
  /// One variant of an alert or a flow, to work on.
  package struct Job: Sendable {
    /// Which spec it came from.
    let spec: Int
    let entry: Entry
    let index: Int

    package var variant: Variant { entry.value.variants[index] }
    var location: FileLocation { entry.value.location }
    var isFlow: Bool { entry.value.script != nil }

    /// The frames of its flow, or of one phase of its alert.
    func playback(_ timing: Playback.Timing) throws -> Playback {
      let variant = variant
      guard let script = entry.value.script else {
        return try Playback(Scene(variant), timing: timing)
      }
      return try Playback(script.flow(in: variant), on: variant.screen, timing: timing)
    }
  }

  /// Shared by its jobs, since an entry is large.
  final class Entry: Sendable {
    let value: Spec.Entry

    init(_ value: Spec.Entry) {
      self.value = value
    }
  }

  /// Throws if two jobs would write one file.
  func checkNames(
    _ stems: (Variant, Matrix) throws -> [String] = { variant, _ in [variant.fileStem] }
  ) throws {
    try FileName.checkCollisions(
      jobs.flatMap { job in
        let variant = job.variant
        return try stems(variant, job.entry.value.variants.matrix).map {
          ($0, variant.title, job.location)
        }
      })
  }

  /// The results of `work`, for the alerts in which it never failed. It is given the threads that
  /// it may use itself.
  mutating func run<Value: Sendable>(_ work: @Sendable (Job, _ threads: Int) throws -> Value) throws
    -> [(job: Job, value: Value)]
  {
    let jobs = jobs
    let share = max(1, request.threads / max(1, jobs.count))
    let advance = request.progress(jobs.count)
    let results = try Parallel.map(jobs.count, jobs: request.threads) { index in
      defer { advance() }
      return Result { try work(jobs[index], share) }
    }
    var failed: Set<ObjectIdentifier> = []
    for case (let job, .failure(let error)) in zip(jobs, results) {
      // A broken file of a catalogue costs only the variants that read it.
      let file = AlertShotError(error).location?.file ?? ""
      if CatalogueSearch.isCatalogue(file) || failed.insert(ObjectIdentifier(job.entry)).inserted {
        note(error, at: job.location)
      }
    }
    let done = zip(jobs, results).compactMap { job, result in
      failed.contains(ObjectIdentifier(job.entry)) ? nil : (try? result.get()).map { (job, $0) }
    }
    self.jobs = done.map(\.0)
    return done
  }
}
