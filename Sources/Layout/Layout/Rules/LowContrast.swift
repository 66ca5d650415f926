import AlertShotModel

enum LowContrast: SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic] {
    let least = scene.alert.style[scene.alert.kind].minimumContrast
    return scene.findings(.lowContrast, isAboutWords: false) { element, facts in
      let backing = element.backing
      guard element.text?.isEmpty == false,
        let ratio = facts.colors.map({ $0.over(backing).contrast(with: backing) }).min(),
        ratio < least
      else { return nil }
      return "has a contrast of \(ratio.text()):1 on \(backing.hexText), under \(least.text()):1; "
        + "change its colour"
    }
  }
}
