import AlertShotModel

extension Scene {
  /// The card alone on a clear screen. What showed through it is now part of its own colour.
  package func cutOut() throws -> Scene {
    var options = options
    options.isSolid = true
    var scene = try Scene(alert, on: screen, options: options)
    let nothing = Mark.fill(Path(screen.bounds), .clear)
    let ground = [false, true].map {
      Layer(.screen(isTintDimmed: $0), marks: [nothing], frame: screen.bounds)
    }
    scene.layers = ground + scene.layers.filter { $0.role.goesWithCard || $0.role == .touch }
    return scene
  }
}
