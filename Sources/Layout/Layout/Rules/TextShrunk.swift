import AlertShotModel

enum TextShrunk: SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.textShrunk) { element, facts in
      guard let size = element.fontSize, size < facts.naturalSize else { return nil }
      return "is shrunk to \(Int(saturating: size / facts.naturalSize * 100))% to fit; shorten it"
    }
  }
}
