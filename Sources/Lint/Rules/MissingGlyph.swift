extension Diagnostic.Rule {
  /// No font has one of the characters.
  public static let missingGlyph: Self = Self("missing-glyph")
}

struct MissingGlyph: LintRule {
  let rule = Diagnostic.Rule.missingGlyph

  func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.missingGlyph) { _, facts in
      guard !facts.missing.isEmpty else { return nil }
      let codes = facts.missing.prefix(8).map { "U+" + $0.code }
      return "has \(codes.joined(separator: ", ")), which no font has; name a font file that does"
    }
  }
}
