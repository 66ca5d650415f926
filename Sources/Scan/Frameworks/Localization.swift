/// Foundation's and SwiftUI's ways to look a text up and to fill it in.
extension Evaluator {
  /// Foundation's own names that say "localized" and look no key up.
  private static let foundationPrefixes = [
    "localizedDescription", "localizedStandard", "localizedCase", "localizedCompare",
    "localizedName",
  ]

  /// A literal as a key, as SwiftUI takes it. Anything else is left as it is.
  func localized(_ value: Value, table: Value? = nil, defaultValue: Value? = nil) -> Value {
    guard case .literal(let pieces, let values) = value, pieces != [""] else { return value }
    var lookup = Phrase.Lookup(key: pieces, table: words(table), usesLocale: true)
    lookup.isMarkdown = true
    lookup.arguments = phrases(of: values)
    if case .literal(let words, let values)? = defaultValue {
      lookup.defaultValue = words
      lookup.arguments = phrases(of: values)
    } else {
      lookup.defaultValue = words(defaultValue).map { [$0] }
    }
    return .text(.localized(lookup))
  }

  /// A text that an initializer or a C function makes; `nil` if the call is not one of them.
  func text(made type: String, by call: Call) -> Value? {
    let first = call.arguments.first?.value ?? .words("")
    let table = call["table"] ?? call["tableName"]
    let others = call.unlabelled
    switch (type.lastName, call.arguments.first?.label) {
    case ("NSLocalizedString", _): return lookUp(first, table: table, defaultValue: call["value"])
    case ("NSLocalizedStringFromTable", _), ("NSLocalizedStringFromTableInBundle", _):
      return lookUp(first, table: others[safe: 1])
    case ("NSLocalizedStringWithDefaultValue", _):
      return lookUp(first, table: others[safe: 1], defaultValue: others[safe: 3])
    case ("Text", nil), ("TextState", nil), ("Label", nil):
      return localized(call["title"] ?? first, table: table)
    case (_, "localized"), ("LocalizedStringKey", _), ("LocalizedStringResource", _),
      ("LocalizationValue", _):
      let found =
        if case .literal = first {
          localized(first, table: table, defaultValue: call["defaultValue"])
        } else {
          lookUp(first, table: table, defaultValue: call["defaultValue"])
        }
      guard case .text(.localized(var lookup)) = found else { return found }
      lookup.isMarkdown = type.lastName != "String"
      return .text(.localized(lookup))
    case (let name, _) where !TextTypes.contains(name): return nil
    case (_, "format"): return format(call)
    case (_, nil) where call.name == "initWithFormat": return format(call)
    case (_, nil), (_, "verbatim"), (_, "string"), (_, "stringLiteral"), (_, "describing"),
      (_, "markdown"):
      return coerce(first, to: nil, in: call.scope)
    default: return nil
    }
  }

  /// A text that a method gives; `nil` if the call is not one of them.
  func text(from call: Call, on receiver: Value) -> Value? {
    switch call.name {
    case "stringWithFormat", "localizedStringWithFormat": return format(call)
    case "stringWithString": return call.first
    case "localizedString", "localizedStringForKey":
      // `Locale` has such methods too, for the names of languages.
      guard let key = call["forKey"] ?? call.first else {
        return .unknown(Unknown(identity: call.identity))
      }
      return lookUp(key, table: call["table"], defaultValue: call["value"])
    case "appending", "stringByAppendingString", "stringByAppendingFormat", "appendingFormat":
      let added = call.name.hasSuffix("Format") ? format(call) : call.first
      return .text(Phrase(joining: [receiver, added].compactMap { $0.flatMap(phrase) }))
    default: return nil
    }
  }

  /// What a library's function most likely gives, if its name says that it localises: its first
  /// text is the key, and the rest fill it in.
  func text(fromLibrary name: String, _ values: [Value], table: Value? = nil) -> Value? {
    let lowered = name.lowercased()
    guard ["localiz", "localis", "l10n", "i18n"].contains(where: { lowered.contains($0) }),
      !Self.foundationPrefixes.contains(where: name.hasPrefix),
      let start = values.firstIndex(where: { TextTypes.contains(resolve($0).typeName) })
    else { return nil }
    return filled(lookUp(values[start], table: table), with: [], usesLocale: false)
  }

  /// The result of the app's own function, which may be its way to localise. Such a function often
  /// has overrides and fallbacks, but the text that it gives is that of the key which it is given.
  func localizing(_ call: Call, on receiver: Value?, _ enter: () -> Value) -> Value {
    let literals = ([receiver] + call.arguments.map(\.value)).compactMap {
      $0.flatMap(settledPhrase)?.literal
    }
    guard !literals.isEmpty else { return enter() }
    let start = decisions.choices.count
    let result = resolve(enter())
    switch result {
    case .text(.localized(let lookup)) where literals.contains(lookup.key.joined()):
      decisions.settle(from: start)
    case .unknown(var unknown) where unknown.keys.isEmpty && unknown.origin == nil:
      unknown.keys = literals
      return .unknown(unknown)
    default: break
    }
    return result
  }

  /// The first argument as a format, filled in with those that follow.
  func format(_ call: Call) -> Value {
    let values = call.arguments.filter { $0.label != "locale" }.map(\.value)
    let usesLocale = call["locale"].map { !$0.isNull } ?? call.name.hasPrefix("localized")
    return filled(values.first ?? .null, with: Array(values.dropFirst()), usesLocale: usesLocale)
  }

  private func filled(_ format: Value, with values: [Value], usesLocale: Bool) -> Value {
    var filling = phrases(of: values)
    switch phrase(format) {
    case .localized(var lookup) where !filling.isEmpty:
      lookup.arguments = filling
      lookup.usesLocale = usesLocale
      return .text(.localized(lookup))
    case .runTime(var value):
      value.arguments = filling
      return .text(.runTime(value))
    case .literal(let words):
      let samples = FormatString.samples(for: words)
      let pieces = FormatString.literals(of: words)
      filling += pieces.dropFirst(filling.count + 1).map { _ in
        .runTime(Phrase.RunTimeValue(name: ""))
      }
      for (number, sample) in zip(filling.indices, samples) where !sample.isEmpty {
        guard var value = filling[number].runTime else { continue }
        value.isNumber = true
        filling[number] = .runTime(value)
      }
      return .text(Phrase(pieces, between: filling))
    case let other: return other.map(Value.text) ?? .null
    }
  }

  /// Any string as a key.
  private func lookUp(_ key: Value, table: Value?, defaultValue: Value? = nil) -> Value {
    switch phrase(key) {
    case .literal(let words) where !words.isEmpty:
      let fallback = self.words(defaultValue).flatMap { $0.isEmpty ? nil : [$0] }
      return .text(
        .localized(Phrase.Lookup(key: [words], table: self.words(table), defaultValue: fallback)))
    // A key that is put together at run time is not what is shown.
    case .joined(let pieces) where !pieces.contains(where: \.isLocalized):
      return .text(
        .runTime(Phrase.RunTimeValue(name: pieces.compactMap(\.runTime).last?.name ?? "")))
    case let other: return other.map(Value.text) ?? .null
    }
  }

  private func words(_ value: Value?) -> String? {
    value.flatMap(phrase)?.literal.flatMap { $0.isEmpty ? nil : $0 }
  }
}

extension Phrase {
  var isLocalized: Bool { if case .localized = self { true } else { false } }
}
