import AlertShotModel

enum TextTruncated: SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.textTruncated) { _, facts in
      facts.isCut ? "is cut with an ellipsis; shorten it" : nil
    }
  }
}
