extension SnapshotSubject {
  /// A variant that has been laid out, or has failed to be.
  struct LaidOut: Sendable {
    let scene: Result<Scene, any Error>
    let options: RenderOptions
    let source: FileLocation?

    func shot(of item: Case) throws -> Shot {
      let scene = try scene.get()
      let sample = try scene.timeline(item.moment?.phase ?? .present).sample(
        at: item.moment?.time ?? .infinity)
      return Shot(scene: scene, sample: sample, options: options)
    }
  }

  /// All that one image is drawn from.
  struct Shot {
    let scene: Scene
    let sample: Sample
    let options: RenderOptions

    func mark() throws -> GoldenMark {
      // Naming the device's own scale changes nothing.
      let scale = options.scale == scene.screen.device.scale ? nil : options.scale
      let viewport = try Viewport(scene, options: options, samples: [sample])
      let size = Transform(scaleX: Double(viewport.pixels.width), y: Double(viewport.pixels.height))
      return GoldenMark(
        revision: Renderer.revision, options: options.at(scale: scale).text,
        layout: LayoutRecord(scene), facts: try facts(),
        pixels: { size.bounds(of: viewport.fractions(of: $0)) })
    }

    private func facts() throws -> Facts {
      Facts(words: try scene.unseenWords(), motion: scene.transitionValues)
    }

    func rows() throws -> some RowSource {
      try Renderer(scene, options: options, samples: [sample]).image(sample)
    }

    /// True only if the two have the same pixels, words and transition. Where it is false, they
    /// still may.
    func isSure(toMatch other: Shot) throws -> Bool {
      try sample == other.sample && options == other.options
        && scene.screen.device == other.scene.screen.device
        && scene.layers == other.scene.layers && scene.words == other.scene.words
        && facts() == other.facts()
    }
  }
}

extension LayoutRecord {
  fileprivate init(_ scene: Scene) {
    let parts = scene.elements.filter { $0.role != .separator }.map { element in
      Part(
        role: element.role.description, text: element.text, lines: element.lines.map(\.text),
        isTruncated: element.isTruncated, fontSize: element.fontSize ?? 0,
        color: element.color?.hexText ?? "", frame: element.frame)
    }
    self.init(style: scene.styleName, card: scene.stage.card, parts: parts)
  }
}
