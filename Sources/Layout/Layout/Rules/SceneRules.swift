import AlertShotModel

/// A lint rule that looks at a scene.
protocol SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic]
}

enum SceneRules {
  private static var all: [any SceneRule.Type] {
    [
      CatalogueFindings.self,
      TextShrunk.self,
      TextTruncated.self,
      WordBroken.self,
      MissingGlyph.self,
      LowContrast.self,
      ContentOverflow.self,
      InvalidAlert.self,
    ]
  }

  /// In the order of their elements, and then those about the whole card.
  static func findings(in scene: Scene) -> [Diagnostic] {
    var seen: Set<Diagnostic> = []
    return all.flatMap { $0.findings(in: scene) }
      .filter { scene.alert.reports($0, in: scene.screen.locale) }
      .sorted { $0.element ?? .max < $1.element ?? .max }
      .filter { finding in
        // Aliases in a spec make many elements of one text, which has one cure.
        var cause = finding
        if cause.location != nil { cause.element = nil }
        return seen.insert(cause).inserted
      }
  }
}

extension Scene {
  /// A finding for each text of which `fault` has something to say, as the end of a sentence.
  /// If the cure is in the words, it points at them, wherever they stand.
  func findings(
    _ rule: Diagnostic.Rule, isAboutWords: Bool = true,
    fault: (Inspection.Element, TextFacts) -> String?
  ) -> [Diagnostic] {
    elements.enumerated().compactMap { index, element in
      guard let facts = element.facts, let fault = fault(element, facts) else { return nil }
      // Nobody can shorten what iOS says.
      if facts.wording.systemSource != nil, isAboutWords, rule != .missingGlyph { return nil }
      let words = isAboutWords ? facts.wording.catalogueLocation : nil
      var finding = Diagnostic(
        rule, "\(element.phrase) \(fault)", key: element.key, at: words ?? facts.wording.location)
      finding.element = index
      finding.namesKey = false
      finding.topic = element.text
      return finding
    }
  }
}

extension Inspection.Element {
  /// How a message names this element's text, on one line.
  fileprivate var phrase: String {
    let text = text ?? ""
    let start = String(text.prefix(32).map { $0.isNewline ? " " : $0 })
    return "the \(role) '\(start)\(text.dropFirst(32).isEmpty ? "" : "…")'"
  }
}
