extension Diagnostic.Rule {
  /// A text was cut with an ellipsis.
  public static let textTruncated: Self = Self("text-truncated")
}

struct TextTruncated: LintRule {
  let rule = Diagnostic.Rule.textTruncated

  func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.textTruncated) { _, facts in
      facts.isCut ? "is cut with an ellipsis; shorten it" : nil
    }
  }
}
