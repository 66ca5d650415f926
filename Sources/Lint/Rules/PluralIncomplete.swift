extension Diagnostic.Rule {
  /// Some count would get the wrong words: a plural lacks a form, or a form lacks its number.
  public static let pluralIncomplete: Self = Self("plural-incomplete")
}

struct PluralIncomplete: LintRule {
  let rule = Diagnostic.Rule.pluralIncomplete
  let scope = Baseline.Scope.locale

  /// A plural category, with the everyday counts that fall in it.
  private typealias Category = (name: String, counts: [Int])

  private static let categories = Cache<String, [Category]>(budget: 512)
  /// CLDR gives these several categories, but a noun keeps its form after any numeral.
  private static let invariant: Set<String> = [
    "az", "bn", "ckb", "eu", "fa", "fil", "hu", "hy", "ka", "kk", "ky", "mn", "tk", "tl", "tr",
    "uz",
  ]

  func findings(in translation: Translation) -> [Diagnostic] {
    Self.finding(in: translation).map { [$0] } ?? []
  }

  static func finding(in translation: Translation) -> Diagnostic? {
    let sourceVaries = translation.signature.source?.plurals.contains(where: \.varies) == true
    // A text that is malformed has its own finding.
    guard translation.resolution.origin == .ownText, translation.template.problem == nil,
      sourceVaries || !translation.template.plurals.isEmpty
    else { return nil }
    let language = translation.language
    let needed = categories.value(for: language) {
      Dictionary(grouping: 0...200) { PluralRules.category(of: Double($0), language: language) }
        .map { ($0.key, $0.value) }.sorted { example(of: $0) < example(of: $1) }
    }
    let inflects = needed.count > 1 && !invariant.contains(LocaleID(language)?.language ?? "")
    guard !translation.template.plurals.isEmpty else {
      guard inflects, translation.isForeign, !isNeutral(translation.template.parts)
      else { return nil }
      return translation.finding(
        .pluralIncomplete,
        "has plural forms in \(translation.table.sourceLocale) but none in \(language); add "
          + list(needed.map(\.name)))
    }
    return translation.template.plurals.lazy.compactMap { plural in
      let mayBeUniform = plural.forms["other"] != nil && (!inflects || isNeutral(plural.general))
      let missing = needed.filter {
        !mayBeUniform && isMissing($0, from: plural, of: needed, sourceVaries: sourceVaries)
      }
      return emptyForm(in: plural, of: needed, translation) ?? finding(of: missing, translation)
        ?? numberlessForm(in: plural, of: needed, translation)
    }.first
  }

  private static func isMissing(
    _ category: Category, from plural: Template.Plural, of needed: [Category], sourceVaries: Bool
  ) -> Bool {
    guard plural.forms[category.name] == nil else { return false }
    guard let general = plural.forms["other"] else { return true }
    // A form for none is a matter of style, and so is one for a single thing if the source has none.
    if category.counts.allSatisfy({ $0 <= (sourceVaries ? 0 : 1) }) { return false }
    // In Polish and Russian `other` is only for fractions, so it can hold the words for `many`.
    guard category.name == "many", !needed.contains(where: { $0.name == "other" }) else {
      return true
    }
    return plural.forms["few"].map { $0.spelling == general.spelling } ?? true
  }

  private static func finding(of missing: [Category], _ translation: Translation) -> Diagnostic? {
    guard let first = missing.first else { return nil }
    return translation.finding(
      .pluralIncomplete,
      "has no \(list(missing.map(\.name))) form in \(translation.language), which a count of "
        + "\(example(of: first)) needs; add \(missing.count == 1 ? "it" : "them")")
  }

  private static func emptyForm(
    in plural: Template.Plural, of needed: [Category], _ translation: Translation
  ) -> Diagnostic? {
    // A plural inside a sentence may be only an ending, such as the "s" of "files".
    guard translation.template.parts.count == 1, plural.varies else { return nil }
    for category in needed {
      guard let form = plural.forms[category.name], form.spelling.isEmpty else { continue }
      return translation.finding(
        .pluralIncomplete,
        "has an empty '\(category.name)' form in \(translation.language); give it a text",
        line: form.line)
    }
    return nil
  }

  private static func numberlessForm(
    in plural: Template.Plural, of needed: [Category], _ translation: Translation
  ) -> Diagnostic? {
    let argument = plural.argument ?? translation.count
    guard plural.forms.values.contains(where: { $0.shows(argument) }) else { return nil }
    for category in needed {
      let counts = category.counts.filter { $0 > 0 }
      guard counts.count > 1, let form = plural.forms[category.name], !form.shows(argument)
      else { continue }
      return translation.finding(
        .pluralIncomplete,
        "has no number in its '\(category.name)' form, which \(translation.language) uses for "
          + "\(counts[1]) as well as \(counts[0]); add the placeholder", line: form.line)
    }
    return nil
  }

  /// Whether every number stands apart from the grammar, as in "Files: 5" and "Files (5)".
  private static func isNeutral(_ parts: [Template.Part]) -> Bool {
    let numbers = parts.indices.filter {
      if case .argument(_, let specifier) = parts[$0] { specifier.kind.isNumber } else { false }
    }
    return !numbers.isEmpty
      && numbers.allSatisfy { index in
        let before = Template.spelling(of: Array(parts[..<index])).last { !$0.isWhitespace }
        let after = Template.spelling(of: Array(parts[(index + 1)...])).first { !$0.isWhitespace }
        return before?.isLetter != true && after?.isLetter != true
      }
  }

  private static func example(of category: Category) -> Int {
    category.counts.first { $0 > 0 } ?? 0
  }

  private static func list(_ names: [String]) -> String {
    names.map { "'\($0)'" }.joined(separator: ", ")
  }
}

extension Template.Plural {
  fileprivate var varies: Bool {
    Set(forms.filter { $0.key != "zero" }.map(\.value.spelling)).count > 1
  }
}

extension Template.Form {
  fileprivate var spelling: String { Template.spelling(of: parts) }

  fileprivate func shows(_ argument: Int) -> Bool {
    parts.contains { part in
      switch part {
      case .argument(let position, _): position == argument
      case .plural(let inner): inner.forms.values.contains { $0.shows(argument) }
      case .literal, .stray: false
      }
    }
  }
}
