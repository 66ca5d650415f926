import AlertShotModel

/// What the catalogue's own rules found when each text was looked up.
enum CatalogueFindings: SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic] {
    scene.elements.enumerated().flatMap { index, element -> [Diagnostic] in
      guard let wording = element.facts?.wording else { return [] }
      return wording.diagnostics.map { found in
        var finding = found
        finding.element = index
        finding.location = found.location ?? wording.location
        return finding
      }
    }
  }
}
