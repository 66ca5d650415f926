import Dispatch
import Synchronization

/// Spreads independent pieces of work over the cores.
package enum Parallel {
  package static let coreCount: Int = max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN)))

  /// Calls `work` once for each index, on at most `jobs` threads, taking indices in order.
  /// After an error no more work starts, and the error of the lowest index is thrown.
  package static func forEach(
    _ count: Int, jobs: Int = coreCount, _ work: @Sendable (Int) throws -> Void
  ) throws {
    let next = Atomic(0)
    let failure = Locked<(index: Int, error: any Error)?>(nil)
    DispatchQueue.concurrentPerform(iterations: max(1, min(jobs, count))) { _ in
      while failure.withLock({ $0 == nil }) {
        let index = next.add(1, ordering: .relaxed).oldValue
        guard index < count else { return }
        do {
          try work(index)
        } catch {
          failure.withLock { if index < $0?.index ?? .max { $0 = (index, error) } }
        }
      }
    }
    if let error = failure.withLock({ $0?.error }) { throw error }
  }

  /// The results of `work` for each index, in order.
  package static func map<Result: Sendable>(
    _ count: Int, jobs: Int = coreCount, _ work: @Sendable (Int) throws -> Result
  ) throws -> [Result] {
    let results = Locked([Result?](repeating: nil, count: count))
    try forEach(count, jobs: jobs) { index in
      let result = try work(index)
      results.withLock { $0[index] = result }
    }
    return results.withLock { $0.compactMap { $0 } }
  }
}
