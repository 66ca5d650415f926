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

    var mark: GoldenMark {
      // Naming the device's own scale changes nothing.
      let scale = options.scale == scene.screen.device.scale ? nil : options.scale
      return GoldenMark(
        revision: Renderer.revision, options: options.at(scale: scale).text,
        layout: LayoutRecord(scene))
    }

    func rows() throws -> some RowSource {
      try Renderer(scene, options: options, samples: [sample]).image(sample)
    }

    /// True only if the two have the same pixels. Where it is false, they still may.
    func isSure(toMatch other: Shot) -> Bool {
      sample == other.sample && options == other.options
        && scene.screen.device == other.scene.screen.device
        && scene.layers == other.scene.layers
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
