/// The words that a value shows.
extension Evaluator {
  /// `nil` if the value is absent.
  func phrase(_ value: Value) -> Phrase? {
    bounded { resolvedPhrase(resolve(value)) } ?? .runTime(Phrase.RunTimeValue(name: ""))
  }

  /// The same, only where that takes no work.
  func settledPhrase(_ value: Value) -> Phrase? {
    switch value {
    case .text(let phrase): phrase
    case .literal(let pieces, _) where pieces.count == 1: .literal(pieces[0])
    default: nil
    }
  }

  /// Variadic arguments arrive as lists, and as lists of lists where they are passed on.
  func phrases(of values: [Value]) -> [Phrase] {
    let all = values.flatMap { value -> [Phrase] in
      guard case .list(let items) = resolve(value) else {
        return [phrase(value)?.asArgument ?? .literal("")]
      }
      return bounded { phrases(of: items) } ?? []
    }
    return Array(all.prefix(ScanLimits.items))
  }

  private func resolvedPhrase(_ value: Value) -> Phrase? {
    switch value {
    case .null: return nil
    case .text(let phrase): return phrase
    case .number(let digits): return .literal(digits)
    case .literal(let pieces, let values):
      return Phrase(pieces, between: values.map { phrase($0) ?? .literal("") })
    case .closure, .function: return phrase(apply(value, to: []))
    case .list(let views): return views.lazy.compactMap(phrase).first
    case .symbol(let symbol) where symbol.type == nil: return symbolPhrase(symbol)
    case .unknown(let unknown):
      let type = unknown.type?.name ?? ""
      let isWords =
        type.isEmpty || TextTypes.contains(type) || type.count < 3
        || ["Message", "Any"].contains(type)
      return .runTime(
        Phrase.RunTimeValue(
          name: unknown.name,
          isNumber: ["Int", "UInt", "NSInteger", "NSUInteger", "Double"].contains {
            type.hasPrefix($0)
          },
          origin: isWords ? unknown.origin : nil, path: unknown.path,
          arguments: unknown.path.isEmpty && unknown.keys.isEmpty
            ? [] : phrases(of: unknown.arguments), keys: unknown.keys))
    default: return .runTime(Phrase.RunTimeValue(name: value.typeName?.lastName ?? ""))
    }
  }

  /// A `.name` where a text is wanted: the app's own constant, or a symbol that Xcode generates.
  private func symbolPhrase(_ symbol: Symbol) -> Phrase? {
    let values = symbol.call?.arguments.map(\.value) ?? []
    if symbol.name == "init", let call = symbol.call {
      return text(made: call.first == nil ? "String" : "LocalizedStringKey", by: call).flatMap(
        phrase)
    }
    let owners = TextTypes.relatives(of: "String") ?? []
    guard
      let found = owners.lazy.flatMap({ self.index.declarations(named: symbol.name, of: $0) }).first
    else {
      return .runTime(
        Phrase.RunTimeValue(name: symbol.name, path: [symbol.name], arguments: phrases(of: values)))
    }
    let scope = makeScope(Frame(found, receiver: nil), identity: Identity(symbol.name))
    return phrase(coerce(.symbol(symbol), to: TypeName(found.owner), in: scope))
  }
}
