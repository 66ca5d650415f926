/// Stored properties. One that changes may hold any of the values that its type assigns to it,
/// which is how most SwiftUI alerts get their words.
extension Evaluator {
  /// The value of the stored property or global that `frame` is of.
  func stored(in frame: Frame, otherwise fallback: Unknown, _ effort: Effort) -> Value {
    let property = frame.declaration
    var unknown = fallback
    let scope = makeScope(frame, identity: unknown.identity)
    let initial = property.value.map {
      coerce(value(of: $0, in: scope), to: unknown.type, in: scope)
    }
    if case .instance(_, let type)? = frame.receiver, index.type(type)?.kind != .class {
      return initial ?? (unknown.type?.isOptional == true ? .null : standIn(for: unknown))
    }
    if property.kind == .constant, let initial { return initial }
    unknown.type =
      unknown.type ?? initial.flatMap { resolve($0, .glance).typeName }.map(TypeName.init)
    if let model = Value.unknown(unknown).typeName.flatMap({ models[$0] }) { return model }
    if effort == .full, let initial, isConstantInEffect(property, holding: initial) {
      return initial
    }
    guard effort == .full, mayHoldWords(unknown, of: frame.receiver),
      traced.insert(property.fullName).inserted
    else { return .unknown(unknown) }
    defer { traced.remove(property.fullName) }
    let assignments = self.assignments(to: property)
    if assignments.isEmpty, !property.owner.isEmpty, !property.isStatic {
      unknown.origin = .model(property.owner)
    }
    let isText = TextTypes.contains(unknown.type?.name)
    let start = isText ? initial.flatMap { isBlank($0) ? nil : $0 } : nil
    // Assignments in one block are one occasion, so a title and a message set together stay so.
    let occasions = assignments.map {
      Identity($0.file.path).then($0.file.bracket(around: $0.position))
    }
    let binding = Spelling("$\(property.name)".utf8)
    let isTypedInto = isText && property.file.mentions(binding, in: property.file.tokens.indices)
    guard !isTypedInto,
      let choice = decisions.pick(from: occasions + (start == nil ? [] : [Identity("initial")]))
    else { return .unknown(unknown) }
    guard let place = assignments[safe: choice] else { return start ?? .unknown(unknown) }
    let writer = Frame(
      place.declaration, receiver: place.declaration.owner == property.owner ? frame.receiver : nil)
    writer.isForced = true
    _ = enter(writer, at: place.position, origin: nil)
    return writer.assigned.map { resolve($0).orNamed(unknown) } ?? .unknown(unknown)
  }

  /// A `var` that nothing assigns, and that is shared or starts as a translation. Any other may be
  /// set from elsewhere.
  private func isConstantInEffect(_ property: Declaration, holding initial: Value) -> Bool {
    let value = resolve(initial)
    let isFixed =
      switch value {
      case .instance: property.isStatic
      case .text(let words): words.isLocalized
      default: false
      }
    return isFixed && assignments(to: property).isEmpty
  }

  /// Whether a property is there to be shown. Others, such as a user's name, are the app's data,
  /// and what the code happens to assign to them is not what people will see.
  private func mayHoldWords(_ property: Unknown, of owner: Value?) -> Bool {
    let type = property.type?.name ?? ""
    let isNamedSo = Vocabulary.namesWords(property.name) || Vocabulary.namesAlert(property.name)
    guard !TextTypes.contains(type) else { return isNamedSo || owner?.unknown == nil }
    return index.type(type)?.kind == .structure && (isNamedSo || Vocabulary.namesAlert(type))
  }

  /// The `=` of each statement in the type's files that gives the property something to show.
  private func assignments(to property: Declaration) -> [Place] {
    let name = Spelling(property.name.utf8)
    return index.units(declaring: property).flatMap { unit in
      let file = unit.file
      return file.tokens.indices.compactMap { position -> Place? in
        guard file.tokens[position].spelling == name, file[position + 1].spelling == "=",
          !["let", "var", "*"].contains(file[position - 1].spelling),
          !isBlank(file, at: position + 2),
          let writer = unit.declaration(around: position), writer.kind != .initializer
        else { return nil }
        let isQualified = file[position - 1].spelling == "."
        let isOwn = !isQualified || ["self", "?"].contains(file[position - 2].spelling)
        return isOwn == (writer.owner == property.owner) || property.owner.isEmpty
          ? Place(declaration: writer, position: position + 1) : nil
      }
    }
  }

  private func isBlank(_ file: SourceFile, at position: Int) -> Bool {
    let isEmptyString =
      file[position].spelling == "\"" && file.inside(position).count == 1
      && file[position + 1].bytes.isEmpty
    return isEmptyString || file[position].spelling == "nil"
  }

  private func isBlank(_ value: Value) -> Bool {
    value.isNull || settledPhrase(value) == .literal("")
  }
}
