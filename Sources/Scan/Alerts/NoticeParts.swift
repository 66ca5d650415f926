/// Reads a dialog, a toast, a banner or a HUD that iOS does not draw, from what it is given.
struct NoticeParts {
  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  /// From a view's own body. `nil` if that is more than one small card.
  func sketch(ofView view: Value, given data: Value? = nil, api: String, style: String?) throws
    -> Sketch?
  {
    let content = try Content(of: view, given: data, in: scope)
    let texts = content.texts.compactMap(\.shown)
    // An "alert view" may as well be what a screen shows when it is empty.
    guard !content.isScreen, !content.hasControls,
      content.isCard || (style != nil && style != "dialog") || Vocabulary.namesOwnNotice(api),
      let title = texts.first, texts.count <= 4, content.buttons.count <= 6
    else { return nil }
    var sketch = Sketch(api)
    sketch.form.standIn = style ?? (content.buttons.isEmpty ? "toast" : "dialog")
    sketch.form.title = title
    sketch.form.message = Self.lines(Array(texts.dropFirst()))
    sketch.form.buttons = content.buttons
    sketch.form.fields = content.fields
    return sketch
  }

  /// From arguments and properties, by their names.
  func sketch(of parts: [Argument], api: String, style: String) throws -> Sketch {
    var sketch = Sketch(api)
    sketch.form.standIn = style
    var messages: [Phrase] = []
    for part in try flattened(parts) {
      switch part.label.map(Vocabulary.part) ?? .message {
      case .title:
        if sketch.form.title == nil, isWords(part.value) {
          sketch.form.title = try words(of: part.value)
        }
      case .message:
        if isWords(part.value) || part.value.unknown?.isError == true {
          messages += try words(of: part.value).map { [$0] } ?? []
        }
      case .buttons: try addButtons(part.value, labelled: part.label ?? "", to: &sketch)
      case nil: break
      }
    }
    if sketch.form.title == nil, style != "dialog", !messages.isEmpty {
      sketch.form.title = messages.removeFirst()
    }
    sketch.form.message = Self.lines(messages.distinct)
    sketch.unread.removeAll { $0.function == nil }
    return sketch
  }

  /// A list keeps every item, on a line of its own.
  func words(of value: Value) throws -> Phrase? {
    if let items = value.items {
      return Self.lines(
        try items.compactMap { item in try scope.interpreter.nested { try words(of: item) } })
    }
    if value.function != nil || value.term?.chain[0].madeType == "Text" {
      return try Content.words(of: value, in: scope)
    }
    if case .implicit = value { return try Localization.title(value, in: scope) }
    if value.phrase?.lookup?.keyType != nil { return try Localization.title(value, in: scope) }
    return value.isNone ? nil : try Descriptions(scope).phrase(of: value).shown
  }

  /// A title, a value that has one, or a list of those.
  func addButtons(_ value: Value, labelled label: String, to sketch: inout Sketch) throws {
    if let items = value.items {
      for item in items {
        try scope.interpreter.nested { try addButtons(item, labelled: label, to: &sketch) }
      }
      return
    }
    if value.function != nil || value.bool != nil || value.isNone || value.number != nil { return }
    let parts = Self.parts(of: value)
    let title =
      isWords(value) && parts.isEmpty
      ? value
      : parts.first {
        [.title, .message].contains(Vocabulary.part(named: $0.label ?? "title"))
          || $0.label == "label" ? isWords($0.value) : false
      }?.value
    let hints =
      [label, value.term?.name ?? value.constantName ?? ""]
      + parts.map { $0.value.bool == true ? $0.label ?? "" : $0.value.constantName ?? "" }
    let role = [Button.Role.destructive, .cancel].first { role in
      hints.contains { $0.lowercased().contains(role.rawValue) }
    }
    if let title = try title.flatMap(words) {
      return sketch.form.buttons.append(.init(title: title, role: role ?? .default))
    }
    guard title == nil, value.unknown?.type?.isFunction != true else { return }
    if let name = value.constantName, name == "ok" || name == "cancel" {
      return sketch.form.buttons.append(.init(title: Phrase(.system(name)), role: role ?? .default))
    }
    sketch.unread.append(value.unknown ?? Unknown(value.identity, .external))
  }

  /// The properties of an instance, or the arguments that it was made with.
  static func parts(of value: Value) -> [Argument] {
    switch value {
    case .record(let record): record.fields.sorted { $0.key < $1.key }.map { Argument($0, $1) }
    case .object(let object): object.fields.sorted { $0.key < $1.key }.map { Argument($0, $1) }
    case .enumerator(_, let parts), .tuple(let parts): parts
    case .implicit(let term): term.chain[0].arguments ?? []
    case .external(let term):
      term.chain[0].madeType.map { $0 != "Text" } == true ? term.chain[0].arguments ?? [] : []
    default: []
    }
  }

  /// With the parts of a case in its place, as in `flash(.success(title: …))`, or the texts that it
  /// works out, as in `showToast(.copied)`.
  private func flattened(_ parts: [Argument]) throws -> [Argument] {
    try parts.flatMap { part -> [Argument] in
      switch part.value {
      case .implicit where part.label.flatMap(Vocabulary.part) == nil:
        return Self.parts(of: part.value).filter { $0.label != nil || $0.value.phrase != nil }
      case .enumerator(let item, let payload)
      where [nil, .message].contains(part.label.flatMap(Vocabulary.part)):
        let members = scope.index.type(item.owner).map(scope.index.members) ?? []
        let texts = try members.filter {
          $0.kind == .variable && AppleTypes.isText($0.type?.name) && Vocabulary.namesWords($0.name)
        }
        .map { Argument($0.name, try Members(scope).value(of: $0, in: part.value)) }
        return texts.isEmpty ? payload.filter { $0.label != nil || $0.value.phrase != nil } : texts
      default: return [part]
      }
    }
  }

  private func isWords(_ value: Value) -> Bool {
    if let items = value.items {
      return items.first.map { $0.items == nil && isWords($0) } ?? false
    }
    if case .implicit(let term) = value { return !["init", "none"].contains(term.name) }
    let type = value.typeName
    return AppleTypes.isText(type) || value.term?.chain[0].madeType == "Text" || type == "Text"
      || (value.unknown != nil && type == nil)
  }

  private static func lines(_ texts: [Phrase]) -> Phrase? {
    texts.isEmpty ? nil : Phrase(joining: texts.flatMap { [Phrase("\n"), $0] }.dropFirst())
  }
}
