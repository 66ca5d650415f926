import AlertShotKit
import AlertShotPages

/// Draws a gallery, and on later calls only the variants in it that have changed.
package struct GalleryRun {
  /// Which variants of each alert get frames to scrub.
  package enum Animated: String, CaseIterable, Sendable {
    case all, first, none
  }

  /// All that a spec's items depend on, and that can change while it is watched.
  private struct Source: Hashable {
    let files: Watcher.Stamps
    let animated: Animated
    let frameScale: Double
  }

  /// A variant whose pictures are in the folder.
  private struct Shown {
    /// Where a scan found the alert, what it found.
    let recipe: String
    /// Only a live gallery keeps it.
    let look: GallerySubject.Look?
    let pictures: Gallery.Pictures
    let item: Gallery.Item
  }

  private let path: String
  private let timing: Playback.Timing
  private let animated: Animated?
  private let isLive: Bool
  /// By the stems of their files.
  private var shown: [String: Shown] = [:]
  /// The stems of the page's variants, by what they were made from.
  private var made: [Source: Set<String>] = [:]
  private var errors: [AlertShotError] = []
  private var revision = 0
  /// The page as this run last wrote it.
  private var written: Files.Stamp?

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
    // A run with nothing to show makes no folder.
    guard isLive || !workload.jobs.isEmpty else { return nil }
    return try folder.inTurn { try update(folder, with: &workload, stamps: stamps) }
  }

  private mutating func update(
    _ folder: PageFolder, with workload: inout Workload, stamps: Watcher.Stamps
  ) throws -> Int? {
    // Another run may have replaced the page, and removed the pictures that it does not show.
    let hasPage = written != nil && Files.stamp(page) == written
    if !hasPage { (shown, made) = ([:], [:]) }
    let earlier = made
    revision += 1
    let (items, areNew) = try items(of: &workload, in: folder, stamps: stamps)
    // A folder also changes when an editor, or this run, writes some other file in it.
    let paths = workload.paths
    let unread = workload.unread.map {
      AlertShotError("\($0.message) [\($0.rule)]", at: $0.location)
    }
    let failures = (workload.errors + unread).map(paths.error)
    let isNew = !hasPage || areNew || earlier != made || errors != failures
    guard isLive ? isNew : !items.isEmpty else { return nil }
    errors = failures
    try Gallery(items: items, errors: errors, revision: isLive ? revision : nil).write(to: folder)
    written = Files.stamp(page)
    return items.count
  }

  /// A variant is laid out again only if its spec has changed, and then drawn only if its look has.
  private mutating func items(
    of workload: inout Workload, in folder: PageFolder, stamps: Watcher.Stamps
  ) throws -> (items: [Gallery.Item], areNew: Bool) {
    let earlier = made
    made = [:]
    do {
      try workload.checkNames()
    } catch {
      workload.note(error)
      return ([], false)
    }
    let count = workload.jobs.count { !$0.isFlow }
    let animated = animated ?? (count > 24 ? .first : .all)
    let frameScale: Double = count > 4 ? 1 : 2
    let sources = workload.specInputs.map {
      Source(
        files: Watcher.stamps(of: $0, keeping: stamps), animated: animated, frameScale: frameScale)
    }
    let unchanged = sources.map { earlier[$0] ?? [] }
    @Sendable func hasFrames(_ job: Workload.Job) -> Bool {
      animated == .all || (animated == .first && job.index == 0)
    }
    // A flow is nothing without its frames.
    workload.jobs.removeAll { $0.isFlow && !hasFrames($0) }
    let painter = GalleryPainter(in: folder, fps: timing.fps, revision: isLive ? revision : nil)
    // The files are `nil` for a variant that is just as it was.
    let results = try workload.run {
      [timing, shown, isLive, paths = workload.paths] job, threads -> (
        stem: String, shown: Shown, files: [AtomicFile]?
      ) in
      let stem = job.variant.fileStem
      let recipe = job.entry.value.recipe
      let old = shown[stem]
      if let old, old.recipe == recipe, unchanged[job.spec].contains(stem) {
        return (stem, old, nil)
      }
      let subject = try GallerySubject(
        job, stem: stem, timing: timing, frameScale: hasFrames(job) ? frameScale : nil)
      let look = isLive ? try subject.look() : nil
      let kept = old?.look == look ? old : nil
      let (pictures, files) =
        try kept.map { ($0.pictures, []) } ?? painter.draw(subject, threads: threads)
      let item = try subject.item(showing: pictures, paths: paths)
      return (
        stem, Shown(recipe: recipe, look: kept?.look ?? look, pictures: pictures, item: item),
        files
      )
    }
    // An error stops the pruning, so what a broken spec had drawn is there when it is mended.
    if workload.errors.isEmpty { shown = [:] }
    var specStems = sources.map { _ in Set<String>() }
    for (job, result) in results {
      for file in result.files ?? [] { try file.commit() }
      shown[result.stem] = result.shown
      specStems[job.spec].insert(result.stem)
    }
    made = Dictionary(zip(sources, specStems)) { $0.union($1) }
    return (results.map(\.value.shown.item), results.contains { $0.value.files != nil })
  }
}
