extension Diagnostic.Rule {
  /// A word is wider than its line, and is broken in the middle.
  public static let wordBroken: Self = Self("word-broken")
}

struct WordBroken: LintRule {
  let rule = Diagnostic.Rule.wordBroken

  func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.wordBroken) { _, facts in
      facts.brokenWord.map {
        "has a word that is wider than its line, and is broken after '\($0.suffix(40))'; use a "
          + "shorter one, or put a soft hyphen in it"
      }
    }
  }
}
