/// Frames that follow each other and show one scene.
package struct Take: Sendable {
  package let scene: Scene
  package internal(set) var samples: [Sample]

  package init(_ scene: Scene, samples: [Sample]) {
    self.scene = scene
    self.samples = samples
  }
}
