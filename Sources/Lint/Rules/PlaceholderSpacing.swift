extension Diagnostic.Rule {
  /// A translation has lost the space between a word and a placeholder.
  public static let placeholderSpacing: Self = Self("placeholder-spacing")
}

struct PlaceholderSpacing: LintRule {
  /// The languages that put no ending straight after a name or a number.
  private static let withoutEndings: Set = [
    "bg", "ca", "de", "el", "en", "es", "fr", "gl", "hr", "id", "it", "mk", "ms", "nl", "pl",
    "pt", "ro", "ru", "sl", "sr", "uk", "vi",
  ]
  /// In letters. Anything shorter may be a unit, a prefix or an ending.
  private static let shortestWord = 3

  let rule = Diagnostic.Rule.placeholderSpacing
  let scope = Baseline.Scope.locale

  func findings(in translation: Translation) -> [Diagnostic] {
    guard translation.isForeign, !translation.template.uses.isEmpty,
      let source = translation.signature.source
    else { return [] }
    let language = String(translation.language.prefix(while: \.isLetter))
    let original = Self.neighbours(in: source.parts)
    for (argument, before, after) in Self.neighbours(in: translation.template.parts) {
      let same = original.filter { $0.argument == argument }
      guard !same.isEmpty, same.allSatisfy({ $0.before.isEmpty && $0.after.isEmpty }) else {
        continue
      }
      let words = [before] + (Self.withoutEndings.contains(language) ? [after] : [])
      guard let word = words.first(where: { $0.count >= Self.shortestWord }) else { continue }
      return [
        translation.finding(
          rule,
          "in \(translation.language) has no space between '\(word.oneLine)' and a placeholder; add one"
        )
      ]
    }
    return []
  }

  /// The letters that touch each placeholder, in the scripts that part their words with spaces.
  private static func neighbours(in parts: [Template.Part]) -> [(
    argument: Int, before: String, after: String
  )] {
    func isLetter(_ character: Character) -> Bool { character.isCased }
    func words(at index: Int) -> String {
      if parts.indices.contains(index), case .literal(let words) = parts[index] {
        words
      } else {
        ""
      }
    }
    return parts.enumerated().flatMap { index, part in
      switch part {
      case .argument(let argument, let specifier)
      where specifier.isDeliberate && !specifier.has(" "):
        let before = String(words(at: index - 1).reversed().prefix(while: isLetter).reversed())
        return [(argument, before, String(words(at: index + 1).prefix(while: isLetter)))]
      case .plural(let plural):
        return plural.forms.sorted { $0.key < $1.key }.flatMap { neighbours(in: $0.value.parts) }
      default: return []
      }
    }
  }
}
