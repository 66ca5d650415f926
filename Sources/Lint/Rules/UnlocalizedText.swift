extension Diagnostic.Rule {
  /// The app's source shows a text that is not looked up in a catalogue.
  public static let unlocalizedText: Self = Self("unlocalized-text")
}

struct UnlocalizedText: LintRule {
  let rule = Diagnostic.Rule.unlocalizedText
  let scope = Baseline.Scope.file

  func finding(about fact: SourceFact) -> Diagnostic? {
    func finding(_ topic: String, cure: String) -> Diagnostic {
      Diagnostic(
        rule, "'\(topic.oneLine)' is shown as it is in every language; \(cure)", topic: topic,
        at: fact.location)
    }
    return switch fact.kind {
    case .literal(let words): finding(words, cure: "look it up in a catalogue")
    case .untranslatedUsage(let key): finding(key, cure: "translate it in InfoPlist.xcstrings")
    default: nil
    }
  }
}

extension String {
  /// The start of a text, for a message.
  var oneLine: String {
    let line = split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return line.count > 60 ? line.prefix(59) + "…" : line
  }
}
