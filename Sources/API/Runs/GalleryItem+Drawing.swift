import AlertShotKit
import AlertShotPages

extension Gallery.Item {
  /// Draws a variant's pictures into `folder`. With a `frameScale` it has frames too, at that scale
  /// unless the variant has its own.
  init(
    _ variant: Variant, in folder: PageFolder, timing: Playback.Timing, frameScale: Double?,
    threads: Int
  ) throws {
    @Sendable func write(_ image: RenderedImage, as ending: String) throws -> String {
      try folder.writePicture(
        image.pieces(.png, encoder: .shared(.fast), jobs: 1), named: variant.fileStem + ending)
    }
    let scene = try Scene(variant)
    let screen = scene.screen
    let options = variant.options
    let frames = try frameScale.map {
      try Frames(Playback(scene, timing: timing), options: options.at(scale: options.scale ?? $0))
    }
    let image = try RenderedImage(scene, options: options)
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
      thumbnail: write(RenderedImage(scene, options: options.at(scale: 1)), as: ",small.png"),
      width: image.width, height: image.height,
      findings: scene.diagnostics.map { ($0, image.fractions(of: scene.frame(of: $0))) },
      frames: frames.map { frames in
        try Parallel.map(frames.count, jobs: threads) {
          try write(frames[$0], as: "," + FrameFolder.fileName($0))
        }
      } ?? [], fps: timing.fps)
  }
}
