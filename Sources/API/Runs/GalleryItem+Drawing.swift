import AlertShotKit
import AlertShotPages

extension Gallery.Item {
  /// Draws a variant's pictures into `folder`. With a `frameScale` it has frames too, at that scale
  /// unless the variant has its own. A flow's picture is one of its frames.
  init(
    _ job: Workload.Job, in folder: PageFolder, timing: Playback.Timing, frameScale: Double?,
    threads: Int
  ) throws {
    let variant = job.variant
    @Sendable func write(_ image: RenderedImage, as ending: String) throws -> String {
      try folder.writePicture(
        image.pieces(.png, encoder: .shared(.fast), jobs: 1), named: variant.fileStem + ending)
    }
    let options = variant.options
    let playback = frameScale == nil ? nil : try job.playback(timing)
    let frames = try playback.map {
      try Frames($0, options: options.at(scale: options.scale ?? frameScale))
    }
    let scene = try playback?.stills.first ?? Scene(variant)
    let screen = scene.screen
    let poster = job.isFlow ? frames.map { $0[$0.playback.poster] } : nil
    let image = try poster ?? RenderedImage(scene, options: options)
    let thumbnail = try poster ?? RenderedImage(scene, options: options.at(scale: 1))
    let paths = try frames.map { frames in
      let runs = frames.playback.runs
      return try Parallel.map(runs.count, jobs: threads) { index in
        let first = runs[index].lowerBound
        let path = try write(frames[first], as: "," + FrameFolder.fileName(first))
        return runs[index].map { _ in path }
      }
    }
    try self.init(
      name: variant.title, source: variant.source,
      facets: [
        ("style", scene.styleName),
        ("locale", screen.locale),
        ("appearance", screen.appearance.rawValue),
        ("device", screen.device.name),
        ("textSize", screen.textSize.rawValue),
        ("orientation", screen.orientation.rawValue),
      ], altText: scene.words, image: write(image, as: ".png"),
      thumbnail: write(thumbnail, as: ",small.png"),
      width: image.width, height: image.height,
      // The findings of a flow's alerts are on their own pictures.
      findings: job.isFlow
        ? [] : scene.diagnostics.map { ($0, image.fractions(of: scene.frame(of: $0))) },
      frames: paths?.flatMap { $0 } ?? [], fps: timing.fps)
  }
}
