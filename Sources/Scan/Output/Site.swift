/// One place in the source, with the alerts that every route gives it.
struct Site {
  let place: Place
  let findings: [Search.Finding]
  /// Every form, even past the limit.
  let forms: [AlertForm<Wording>]

  /// By file, then by position.
  static func all(from findings: [Search.Finding], catalogues: Catalogues, samples: Samples)
    -> [Site]
  {
    Dictionary(grouping: findings, by: \.place)
      .sorted { ($0.key.file.path, $0.key.position) < ($1.key.file.path, $1.key.position) }
      .map { place, findings in
        let translator = Translator(catalogues: catalogues, samples: samples, file: place.file.path)
        let forms = withoutFallbacks(
          findings.filter { !$0.isUnused }.flatMap(\.exploration.sketches).map(\.form))
        return Site(
          place: place, findings: findings,
          forms: distinct(
            forms.filter { !$0.texts.isEmpty }.map { $0.map { translator.wording($0) } }))
      }
  }

  /// A helper that falls back to its key when a bundle is missing shows no other text for that.
  private static func withoutFallbacks(_ forms: [Sketch.Form]) -> [Sketch.Form] {
    var lookups: [String: Phrase] = [:]
    for text in forms.flatMap(\.texts).reversed() {
      if case .localized(let lookup) = text { lookups[lookup.key.joined()] = text }
    }
    return forms.map { form in form.map { $0.literal.flatMap { lookups[$0] } ?? $0 } }
  }

  /// Leaves out a form that differs from another only in its samples and its arguments, or only in
  /// lacking a run-time text or all its buttons: the code that guards those is rarely meant to fail.
  private static func distinct(_ forms: [AlertForm<Wording>]) -> [AlertForm<Wording>] {
    let outlines = forms.map { $0.map(\.outline) }
    var seen: Set<AlertForm<Wording>> = []
    return zip(forms, outlines).filter { _, outline in
      !outlines.contains { outline.isLesserForm(of: $0) } && seen.insert(outline).inserted
    }.map(\.0)
  }
}

extension AlertForm<Wording> {
  fileprivate func isLesserForm(of other: Self) -> Bool {
    var lesser = other
    if title == nil, other.title?.sampleName != nil { lesser.title = nil }
    if message == nil, other.message?.sampleName != nil { lesser.message = nil }
    if buttons.allSatisfy(\.isImplicit) { lesser.buttons = buttons }
    return self == lesser && self != other
  }
}

extension Wording {
  /// What stays the same whatever it is filled in with.
  fileprivate var outline: Wording {
    switch self {
    case .sample: return .sample("", name: "")
    case .joined(let pieces): return .joined(pieces.map(\.outline))
    case .key(var key):
      key.arguments = []
      return .key(key)
    case .literal, .system: return self
    }
  }
}
