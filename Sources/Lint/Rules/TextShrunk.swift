extension Diagnostic.Rule {
  /// A text was set smaller than its style asks, to fit.
  public static let textShrunk: Self = Self("text-shrunk")
}

struct TextShrunk: LintRule {
  /// Nobody sees that a text is smaller, above this share of its size.
  private static let plainScale = 0.95

  let rule = Diagnostic.Rule.textShrunk

  func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.textShrunk) { element, facts in
      guard let size = element.fontSize, size < facts.naturalSize else { return nil }
      // The app's own words must be too long by themselves, whatever a sample adds.
      guard size / facts.naturalSize < Self.plainScale * facts.wording.ownShare else { return nil }
      let percent = Int(saturating: size / facts.naturalSize * 100)
      return "is shrunk to \(percent)% to fit; shorten it"
    }
  }
}
