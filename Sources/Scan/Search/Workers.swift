/// Spreads work over the cores, on threads whose stacks hold the deepest run of the interpreter.
enum Workers {
  private final class Job: Sendable {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) {
      self.run = run
    }
  }

  static func map<Result: Sendable>(_ count: Int, _ work: @escaping @Sendable (Int) -> Result)
    throws -> [Result]
  {
    let results = Locked([Result?](repeating: nil, count: count))
    let next = Locked(0)
    let job = Job {
      while case let index = next.withLock({ number in
        defer { number += 1 }
        return number
      }), index < count {
        let result = work(index)
        results.withLock { $0[index] = result }
      }
    }
    try Parallel.forEach(min(count, Parallel.coreCount)) { _ in try run(job) }
    return results.withLock { $0.compactMap { $0 } }
  }

  private static func run(_ job: Job) throws {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, ScanLimits.stackBytes)
    #if canImport(Darwin)
      var thread: pthread_t?
    #else
      var thread = pthread_t()
    #endif
    let status = pthread_create(
      &thread, &attributes,
      { pointer in
        (pointer as UnsafeMutableRawPointer?).map {
          Unmanaged<Job>.fromOpaque($0).takeUnretainedValue().run()
        }
        return nil
      }, Unmanaged.passUnretained(job).toOpaque())
    guard status == 0, let started = thread as pthread_t? else {
      throw AlertShotError(
        "a thread for the scan could not be started; allow the command more memory")
    }
    withExtendedLifetime(job) { _ = pthread_join(started, nil) }
  }
}
