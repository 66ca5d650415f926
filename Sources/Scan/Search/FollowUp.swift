/// Who must be asked next about an alert that its own function does not settle.
enum FollowUp: Equatable {
  /// The callers hand over its title or its message, so each call is an alert of its own.
  case wrapper
  /// The same, but the parameter is not named as a text, and may be only someone's name.
  case possibleWrapper
  /// The callers only complete it, with buttons for one, and it keeps its place.
  case completion
  /// Its words are properties of this type, so each instance made is an alert of its own.
  case model(String)

  /// `nil` if the alert is complete. `owner` is the type whose code shows it.
  init?(_ sketches: [Sketch], owner: String) {
    let texts = sketches.flatMap { [$0.form.title?.runTime, $0.form.message?.runTime] }.compactMap {
      $0
    }
    let handed = texts.filter { $0.origin == .parameter }
    let model = texts.lazy.compactMap { text -> String? in
      guard case .model(let type) = text.origin, Vocabulary.namesWords(text.name),
        !type.hasSuffix("Error")
      else { return nil }
      let givesBoth = Set(texts.filter { $0.origin == text.origin }.map(\.name)).count > 1
      return givesBoth || type == owner || Vocabulary.namesAlert(type) ? type : nil
    }.first
    if !handed.isEmpty {
      let isNamedSo = handed.contains {
        Vocabulary.namesWords($0.name) || Vocabulary.namesAlert($0.name)
      }
      self = isNamedSo ? .wrapper : .possibleWrapper
    } else if let model {
      self = .model(model)
    } else if texts.contains(where: { $0.origin == .partOfParameter })
      || sketches.contains(where: \.awaitsCallers)
    {
      self = .completion
    } else {
      return nil
    }
  }

  var model: String? { if case .model(let type) = self { type } else { nil } }

  /// Whether it is believed only if some caller gives words that are not run-time values.
  var needsProof: Bool { self == .possibleWrapper || model != nil }
}
