extension Diagnostic.Rule {
  /// The locale has no text for the key, or one that is empty or still marked as new.
  public static let missingTranslation: Self = Self("missing-translation")
}

struct MissingTranslation: LintRule {
  let rule = Diagnostic.Rule.missingTranslation
  let scope = Baseline.Scope.locale

  func findings(in translation: Translation) -> [Diagnostic] {
    Self.finding(in: translation, reportsForms: PluralIncomplete.finding(in: translation) == nil)
      .map { [$0] } ?? []
  }

  /// Without `reportsForms`, a plural's missing and empty forms are left to `plural-incomplete`.
  static func finding(in translation: Translation, reportsForms: @autoclosure () -> Bool)
    -> Diagnostic?
  {
    if let gap = translation.resolution.gap {
      // A key that no locale has is one `unknown-key`, at its call.
      if translation.isScanned, !translation.table.has(translation.key) { return nil }
      return words(for: gap, in: translation).map {
        Diagnostic(.missingTranslation, "\(translation.name) \($0)", key: translation.key)
      }
    }
    let language = translation.language
    let units = translation.entry.message.units
    if isEmpty(translation, units: units), reportsForms() {
      return translation.finding(.missingTranslation, "is empty in \(language); give it a text")
    }
    if language != translation.table.sourceLocale,
      let new = units.first(where: { $0.state == .new })
    {
      return translation.finding(
        .missingTranslation, "is still marked as new in \(language); translate it", line: new.line)
    }
    guard translation.template.problem == nil, let form = translation.formatted?.missingForm,
      form.hasOther, reportsForms()
    else {
      return nil
    }
    return translation.finding(
      .missingTranslation,
      "has no '\(form.category)' form in \(language), so its 'other' form is drawn; add one")
  }

  private static func isEmpty(_ translation: Translation, units: [Message.Unit]) -> Bool {
    if let formatted = translation.formatted { return formatted.text == "" }
    // Where no alert draws it, a text that is empty in the source is meant to be.
    let source = translation.source?.message.units.map(\.text) ?? [translation.key]
    return units.allSatisfy(\.text.isEmpty) && !source.allSatisfy(\.isEmpty)
  }

  private static func words(for gap: Resolution.Gap, in translation: Translation) -> String? {
    var origin = translation.resolution.origin
    if origin == .fallback, translation.entry.message.units.map(\.text) == [translation.key] {
      origin = .key
    }
    let drawn =
      switch origin {
      case .key: "the key"
      case .fallback: "its default"
      case .sourceText, .ownText: "the \(translation.language) text"
      }
    switch gap {
    case .noTable: return "has no text in \(translation.locale), so \(drawn) is drawn; translate it"
    case .noKey(let locale):
      let standIn =
        origin == .sourceText && translation.formatted != nil ? ", and \(drawn) is drawn here" : ""
      let shown =
        translation.resolution.origin == .fallback ? drawn : "the key or the app's default"
      return "has no text in \(locale), so the phone shows \(shown)\(standIn); translate it"
    case .notInherited(let locale, let owner):
      return
        "has no text in \(locale), so the phone shows \(drawn): it falls back by table, not by "
        + "key; copy the text from \(owner)"
    case .lost: return nil
    }
  }
}
