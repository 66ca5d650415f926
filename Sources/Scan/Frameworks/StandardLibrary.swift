/// The little of Swift's and Foundation's strings and collections that texts and buttons pass through.
extension Evaluator {
  /// These change a text's look or its case, and it is still the same text.
  private static let sameText: Set = [
    "uppercased", "lowercased", "capitalized", "localizedCapitalized", "localizedUppercase",
    "localizedLowercase", "uppercaseString", "lowercaseString", "capitalizedString", "description",
    "string", "copy", "mutableCopy", "trimmingCharacters", "replacingOccurrences",
    "stringByReplacingOccurrencesOfString", "font", "bold", "italic", "fontWeight",
    "foregroundColor", "foregroundStyle", "multilineTextAlignment", "padding", "lineLimit",
    "accessibilityIdentifier", "accessibilityLabel",
  ]

  /// A property that is not the app's; `nil` if its meaning is not known.
  func standardMember(_ name: String, of owner: Value) -> Value? {
    switch (owner, name) {
    case (.list(let items), "count"): return .number(String(items.count))
    case (.list(let items), "isEmpty"): return .bool(items.isEmpty)
    case (.list(let items), "first"), (.list(let items), "firstObject"): return items.first ?? .null
    case (.list(let items), "last"), (.list(let items), "lastObject"): return items.last ?? .null
    case (.list(let items), _): return Int(name).flatMap { items[safe: $0] }
    case (.type(let type), "array") where type.hasSuffix("Array"): return .list([])
    case (.symbol(let symbol), "rawValue"): return rawValue(of: symbol)
    case (.type(let type), "allCases"):
      let cases = index.cases(of: type).map { Value.symbol(Symbol(name: $0.name, type: type)) }
      return cases.isEmpty ? nil : .list(cases.limited)
    default: break
    }
    guard TextTypes.contains(owner.typeName) else { return nil }
    if Self.sameText.contains(name) { return owner }
    if ["isEmpty", "length", "count"].contains(name), owner.unknown == nil {
      guard let words = phrase(owner), words.runTime == nil else { return nil }
      let length = words.literal?.count ?? 1
      return name == "isEmpty" ? .bool(length == 0) : .number(String(length))
    }
    return text(fromLibrary: name, [owner])
  }

  /// The result of a method that is not the app's; `nil` if its meaning is not known.
  func standardResult(of call: Call, on owner: Value) -> Value? {
    if Self.sameText.contains(call.name), TextTypes.contains(owner.typeName) { return owner }
    var transform: Value? { (call.trailing ?? call.first).map { resolve($0) } }
    switch (call.name, owner) {
    case ("constant", _), ("modifier", _): return call.first
    case ("withVaList", _): return transform.map { apply($0, to: call.unlabelled) }
    case ("object", _), ("objectForInfoDictionaryKey", _), ("objectForKey", _),
      ("objectAtIndex", _):
      return call.arguments.first.map { item($0.value, of: owner) }
    case ("enumerated", _):
      return .list(elements(of: owner).enumerated().map { .list([.number(String($0)), $1]) })
    case ("filter", .list), ("sorted", .list): return owner
    case ("reversed", .list(let items)): return .list(items.reversed())
    case ("joined", .list(let items)), ("componentsJoinedByString", .list(let items)):
      let separator = call.arguments.first.flatMap { phrase($0.value) } ?? .literal("")
      return .text(
        Phrase(joining: Array(items.compactMap(phrase).flatMap { [separator, $0] }.dropFirst())))
    case ("map", .list(let items)), ("compactMap", .list(let items)):
      guard let transform, transform.isCallable else { return nil }
      return .list(items.map { apply(transform, to: [$0]) }.filter { !$0.isNull })
    case ("map", _), ("flatMap", _), ("compactMap", _):
      // An optional, or a list taken to have one item, which then serves as either.
      guard let transform, transform.isCallable, !owner.isNull else { return nil }
      return apply(
        transform, to: owner.unknown?.type?.isList == true ? elements(of: owner) : [owner])
    default: return nil
    }
  }

  /// A subscript. An unknown key may be any of them.
  func item(_ key: Value, of collection: Value) -> Value {
    let identity = collection.identity.then(key.identity)
    return deferring(identity) { [self] effort in
      let name = settledPhrase(resolve(key, .glance))?.literal
      switch (resolve(collection, effort), resolve(key, .glance)) {
      case (.list(let items), .number(let digits)):
        if let item = Int(digits).flatMap({ items[safe: $0] }) { return item }
      case (.list(let items), _):
        if let choice = decisions.pick(from: items.indices.map(key.identity.then)) {
          return items[choice]
        }
      case (.dictionary(let pairs), _): return pairs.first { areEqual(key, $0.key) }?.value ?? .null
      case (.unknown(let whole), _):
        return .unknown(whole.part(key.identity, named: name ?? whole.name))
      default: break
      }
      return .unknown(Unknown(identity: identity, name: name ?? ""))
    }
  }

  /// The new value of a list or a string that a call adds to; `nil` for any other call.
  func mutated(_ receiver: Value, by call: Call) -> Value? {
    let names = ["append", "insert", "addObject", "insertObject", "appendString", "appendFormat"]
    guard names.contains(call.name), let added = call.arguments.first else { return nil }
    return deferring(call.identity.then("changed")) { [self] _ in
      let earlier = resolve(receiver)
      if TextTypes.contains(earlier.typeName) {
        let tail = call.name == "appendFormat" ? format(call) : added.value
        return .text(Phrase(joining: [earlier, tail].compactMap(phrase)))
      }
      let items = added.label == "contentsOf" ? elements(of: added.value) : [added.value]
      guard case .list(let kept) = earlier else { return .list(items) }
      return .list((call.name.hasPrefix("insert") ? items + kept : kept + items).limited)
    }
  }

  private func rawValue(of symbol: Symbol) -> Value? {
    guard let type = symbol.type, let item = index.declarations(named: symbol.name, of: type).first
    else { return nil }
    let scope = makeScope(Frame(item, receiver: nil), identity: Identity(type))
    if let written = item.value { return coerce(value(of: written, in: scope), to: nil, in: scope) }
    return index.lineage(of: type).contains("String") ? .words(symbol.name) : nil
  }
}
