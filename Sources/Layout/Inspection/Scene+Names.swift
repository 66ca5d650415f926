/// What a button or a field is known by beside its words, and its shape.
struct ControlFacts: Sendable {
  /// A field's placeholder, which still names it once it is typed in.
  var otherNames: [String] = []
  var role: Button.Role?
  var isPreferred = false
  var isEnabled = true
  var cornerRadius: Double
}

extension Scene {
  /// The index of the element that `name` stands for. It is the same element in every language,
  /// unless the name is a translation. `noun` says what is `wanted`.
  func index(
    of name: ElementName, _ noun: String = "element",
    where wanted: (Inspection.Element) -> Bool = { _ in true }
  ) throws -> Int {
    // A cancel button moves with the arrangement, so it is always counted last.
    let choices = elements.indices.filter { elements[$0].role != .callout && wanted(elements[$0]) }
      .sorted { elements[$0].control?.role != .cancel && elements[$1].control?.role == .cancel }
    // Where a title and a button say the same, the button is meant.
    func first(where matches: (Inspection.Element) -> Bool) -> Int? {
      let found = choices.filter { matches(elements[$0]) }
      return found.first { elements[$0].control != nil } ?? found.first
    }
    let folded = name.text.foldedName
    var byRole: Int? {
      let role = String(folded.prefix { !$0.isNumber })
      let place = role == folded ? 1 : Int(folded.dropFirst(role.count)) ?? 0
      let all = choices.filter { elements[$0].roleNames.contains(role) }
      return all.indices.contains(place - 1) ? all[place - 1] : nil
    }
    if let index = first(where: { $0.names.contains(name.text) })
      ?? first(where: { $0.names.contains { $0.foldedName == folded } }) ?? byRole
      ?? first(where: { $0.text?.foldedName == folded })
    {
      return index
    }
    let parts = choices.map { elements[$0] }.filter { $0.role != .separator }
    let shortest = parts.map { part in
      part.names.first { (1...40).contains($0.count) } ?? part.role.description
    }
    let cure =
      Suggestion.nearest(to: name.text, in: parts.flatMap { $0.names + $0.roleNames })
      .map { "did you mean '\($0.prefix(60))'?" }
      ?? (parts.isEmpty
        ? "give it one" : "use one of: \(shortest.distinct.prefix(12).joined(separator: ", "))")
    throw AlertShotError(
      "the alert has no \(noun) '\(name.text.prefix(60))'; \(cure)", at: name.location)
  }
}

extension Inspection.Element {
  fileprivate var names: [String] {
    (control?.otherNames ?? []) + [facts?.wording.sourceWords, key].compactMap { $0 }
  }

  fileprivate var roleNames: [String] {
    [role.description, control?.role?.rawValue, control?.isPreferred == true ? "preferred" : nil]
      .compactMap { $0 }
  }
}

extension String {
  /// As it might be typed: in any case, and with plain quotes, dots and spaces.
  fileprivate var foldedName: String {
    let plain: [Character: String] = ["’": "'", "‘": "'", "“": "\"", "”": "\"", "…": "..."]
    let visible = unicodeScalars.filter {
      !$0.properties.isWhitespace && !$0.properties.isBidiControl
    }
    return Suggestion.folded(String(visible).map { plain[$0] ?? String($0) }.joined())
  }
}
