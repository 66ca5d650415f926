import AlertShotKit
import AlertShotPages

/// A variant of a gallery, laid out and not yet drawn.
struct GallerySubject: Sendable {
  /// All that its pixels depend on.
  struct Look: Equatable, Sendable {
    let screen: Screen
    let options: RenderOptions
    let frameOptions: RenderOptions
    /// Of the still, and then of each take.
    let layers: [[Layer]]
    let samples: [[Sample]]
    let poster: Int?
  }

  let variant: Variant
  let stem: String
  let scene: Scene
  let sample: Sample
  let playback: Playback?
  let frameOptions: RenderOptions

  /// With a `frameScale` it has frames too, at that scale unless the variant has its own.
  init(_ job: Workload.Job, stem: String, timing: Playback.Timing, frameScale: Double?) throws {
    variant = job.variant
    self.stem = stem
    playback = frameScale == nil ? nil : try job.playback(timing)
    scene = try playback?.stills.first ?? Scene(variant)
    sample = try scene.restingSample()
    frameOptions = variant.options.at(scale: variant.options.scale ?? frameScale)
  }

  /// The frame that is a flow's picture.
  var poster: Int? { playback?.isFlow == true ? playback?.poster : nil }

  func look() throws -> Look {
    let takes = [Take(scene, samples: [sample])] + (playback?.takes ?? [])
    return Look(
      screen: scene.screen, options: variant.options,
      frameOptions: frameOptions,
      layers: try takes.map {
        try (variant.options.isCutout ? $0.scene.cutOut() : $0.scene).layers
      },
      samples: takes.map(\.samples), poster: poster)
  }

  func item(showing pictures: Gallery.Pictures, paths: RepositoryPaths) throws -> Gallery.Item {
    let screen = scene.screen
    // A flow has no one card, and the findings of its alerts are on their own pictures.
    let viewport =
      poster == nil ? try Viewport(scene, options: variant.options, samples: [sample]) : nil
    let card = scene.elements.filter { $0.role != .keyboard }.reduce(scene.card) {
      $0.union($1.frame)
    }
    return Gallery.Item(
      name: variant.title, alert: variant.name, source: variant.source.map(paths.location),
      facets: [
        ("style", scene.styleName),
        ("locale", screen.locale),
        ("appearance", screen.appearance.rawValue),
        ("device", screen.device.name),
        ("textSize", screen.textSize.rawValue),
        ("orientation", screen.orientation.rawValue),
      ], altText: scene.words, pictures: pictures, card: viewport?.fractions(of: card),
      findings: viewport.map { viewport in
        scene.diagnostics.map { ($0, viewport.fractions(of: scene.frame(of: $0))) }
      } ?? [])
  }
}
