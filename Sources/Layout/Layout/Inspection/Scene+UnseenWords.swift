import AlertShotModel

extension Scene {
  /// The alert's words that no element has, by what they are: the forms of a plural, a placeholder
  /// under typed text, and so on.
  package func unseenWords() throws -> [String: String] {
    let translator = try Translator(alert, on: screen)
    let shown = Set(elements.compactMap(\.text))
    var words: [String: String] = [:]
    for texts in alert.texts.grouped(by: \.role) {
      for (index, (role, text)) in texts.enumerated() {
        let name = texts.count == 1 ? "the \(role)" : "\(role) \(index + 1)"
        let wording = try translator.wording(of: text)
        if !text.isEmpty, !shown.contains(wording.string) {
          words[name + ", which does not show,"] = wording.string
        }
        for (form, format) in wording.variations { words["the '\(form)' form of \(name)"] = format }
      }
    }
    return words
  }

  /// As the alert gives it, before a popover's pivot is put in.
  package var transitionValues: [String: [String: String]] {
    Self.transitionValues.value(for: writtenTransition) { writtenTransition.values }
  }

  private static let transitionValues = Cache<Transition, [String: [String: String]]>(budget: 64)
}
