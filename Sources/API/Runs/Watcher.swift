import AlertShotKit
import AlertShotLibC

/// Follows the files of a workload by their paths, so that any way of saving one is seen.
package enum Watcher {
  package typealias Stamps = [String: Files.Stamp?]

  /// Calls `round` now, and after each change. It is given the stamps of the files as they were
  /// before the workload read them, where that is known.
  package static func follow(
    _ request: Workload.Request, round: (inout Workload, Stamps) throws -> Void
  ) throws -> Never {
    // A file stays watched once it is gone, since it may be on its way back.
    var paths = Set(request.operands)
    while true {
      // Stamped before the reading where possible, so that a change made meanwhile is not missed.
      let earlier = stamps(of: paths)
      var workload = try Workload(request)
      paths.formUnion(workload.scanned + workload.inputs + workload.inputs.flatMap(contents))
      let stamps = stamps(of: paths, keeping: earlier)
      try round(&workload, stamps)
      while stamps.allSatisfy({ Files.stamp($0.key) == $0.value }) { usleep(50_000) }
      // An editor may save in more than one step.
      usleep(30_000)
    }
  }

  static func stamps(of paths: some Sequence<String>, keeping earlier: Stamps = [:]) -> Stamps {
    Stamps(paths.map { ($0, earlier[$0] ?? Files.stamp($0)) }) { first, _ in first }
  }

  /// The tables in a catalogue's folder, which a catalogue that cannot be read has not named.
  private static func contents(of path: String) -> [String] {
    ((try? Files.list(path)) ?? []).map { FilePath.join(path, $0) }.flatMap { child in
      switch FilePath.suffix(child) {
      case "lproj": [child] + contents(of: child)
      case "strings", "stringsdict", "xcstrings": [child]
      default: [String]()
      }
    }
  }
}
