extension Diagnostic.Rule {
  /// A text was set smaller than its style asks, to fit.
  public static let textShrunk: Self = Self("text-shrunk")
}

struct TextShrunk: LintRule {
  let rule = Diagnostic.Rule.textShrunk

  func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.textShrunk) { element, facts in
      guard let size = element.fontSize, size < facts.naturalSize else { return nil }
      let percent = min(99, Int(saturating: size / facts.naturalSize * 100))
      return "is shrunk to \(percent)% to fit; shorten it"
    }
  }
}
