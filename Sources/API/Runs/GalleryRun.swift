import AlertShotKit
import AlertShotPages

/// Draws a gallery, and on later calls only the specs in it that have changed.
package struct GalleryRun {
  /// Which variants of each alert get frames to scrub.
  package enum Animated: String, CaseIterable, Sendable {
    case all, first, none
  }

  /// All that a spec's pictures depend on, and that can change while it is watched.
  private struct Source: Hashable {
    let files: Watcher.Stamps
    let animated: Animated
    let frameScale: Double
  }

  private typealias Items = [Source: [[String]: Gallery.Item]]

  private let path: String
  private let timing: Playback.Timing
  private let animated: Animated?
  private let isLive: Bool
  /// The items of each spec, by their titles and, where a scan found them, their recipes.
  private var drawn: Items = [:]
  private var errors: [AlertShotError] = []
  private var revision = 0

  package var page: String { FilePath.join(path, PageFolder.File.page.rawValue) }

  package init(in path: String, timing: Playback.Timing, animated: Animated?, isLive: Bool) {
    self.path = path
    self.timing = timing
    self.animated = animated
    self.isLive = isLive
  }

  /// Returns the number of variants, or `nil` if the page was left as it was. `stamps` are those
  /// of the inputs before they were read.
  package mutating func update(with workload: inout Workload, stamps: Watcher.Stamps = [:]) throws
    -> Int?
  {
    let folder = try Gallery.folder(path, isLive: isLive, outputs: workload.outputs)
    let hasPage = Files.exists(page)
    let earlier = hasPage ? drawn : [:]
    let items = try items(of: &workload, in: folder, stamps: stamps, reusing: earlier)
    // A folder also changes when an editor, or this run, writes some other file in it.
    let isNew =
      !hasPage || earlier.mapValues { Set($0.keys) } != drawn.mapValues { Set($0.keys) }
      || errors != workload.errors
    guard isLive ? isNew : !items.isEmpty else { return nil }
    errors = workload.errors
    revision += 1
    try Gallery(items: items, errors: errors, isLive: isLive, revision: revision).write(to: folder)
    return items.count
  }

  /// Leaves in `drawn` just the items that it returns.
  private mutating func items(
    of workload: inout Workload, in folder: PageFolder, stamps: Watcher.Stamps,
    reusing earlier: Items
  ) throws -> [Gallery.Item] {
    drawn = [:]
    do {
      try workload.checkNames()
    } catch {
      workload.note(error)
      return []
    }
    let count = workload.jobs.count { !$0.isFlow }
    let animated = animated ?? (count > 24 ? .first : .all)
    let frameScale: Double = count > 4 ? 1 : 2
    let sources = workload.specInputs.map {
      Source(
        files: Watcher.stamps(of: $0, keeping: stamps), animated: animated, frameScale: frameScale)
    }
    let kept = sources.map { earlier[$0] }
    @Sendable func hasFrames(_ job: Workload.Job) -> Bool {
      animated == .all || (animated == .first && job.index == 0)
    }
    // A flow is nothing without its frames.
    workload.jobs.removeAll { $0.isFlow && !hasFrames($0) }
    let results = try workload.run { [timing] job, threads in
      let variant = job.variant
      if let item = kept[job.spec]?[[variant.title, job.entry.value.recipe]] { return item }
      return try Gallery.Item(
        job, in: folder, timing: timing, frameScale: hasFrames(job) ? frameScale : nil,
        threads: threads)
    }
    for (job, item) in results {
      drawn[sources[job.spec], default: [:]][[item.name, job.entry.value.recipe]] = item
    }
    return results.map(\.value)
  }
}
