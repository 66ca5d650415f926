import AlertShotModel

enum MissingGlyph: SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic] {
    scene.findings(.missingGlyph) { _, facts in
      guard !facts.missing.isEmpty else { return nil }
      let codes = facts.missing.prefix(8).map { scalar in
        let digits = String(scalar.value, radix: 16, uppercase: true)
        return "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
      }
      return "has \(codes.joined(separator: ", ")), which no font has; name a font file that does"
    }
  }
}
