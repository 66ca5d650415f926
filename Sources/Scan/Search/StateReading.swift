/// What a stored property holds when a path starts in the middle of an app's life. Its first value
/// counts only if nothing can have changed it.
struct StateReading {
  let state: StoredState
  let writers: Writers
  /// Whether the route has set its neighbours, and left it as it starts.
  let isSettled: Bool

  init(_ state: StoredState, writers: Writers, isSettled: Bool) {
    self.state = state
    self.writers = writers
    self.isSettled = isSettled
  }

  func value() throws -> Value {
    let property = state.property
    var unknown = state.unknown
    let isService = unknown.type.flatMap { state.scope.index.type($0.name) }?.kind == .class
    let size = property.value?.span.count ?? 0
    // An object that is made with no arguments has nothing to say but its type.
    if isService, size <= 5 { return state.scope.guide.standIn(for: unknown) }
    let isConstant = property.kind == .constant
    if isConstant || size <= 40 || property.isStatic || property.has(modifier: "lazy"),
      property.value != nil, let initial = try state.initialValue()
    {
      initial.object?.isShared = !["UIAlertController", "UIAlertAction"].contains(initial.typeName)
      if isConstant || staysAs(initial) { return initial }
      unknown.type = unknown.type ?? initial.typeName.map { TypeName($0) }
      unknown = unknown.declared(in: property.file)
    }
    if isSettled, unknown.type?.isOptional == true, AppleTypes.isText(unknown.type?.name),
      writers.places(setting: property).isEmpty == false
    {
      return .none
    }
    return state.scope.guide.standIn(for: unknown)
  }

  private func staysAs(_ initial: Value) -> Bool {
    let property = state.property
    if isSettled, initial.phrase != nil, !writers.isTypedInto(property) { return true }
    if isSettled, initial.items != nil, writers.places(setting: property).isEmpty { return true }
    guard property.attributes.isEmpty, initial.items?.isEmpty != true else { return false }
    let isShared = property.isStatic || property.owner.isEmpty
    let isStructure = state.scope.index.type(property.owner)?.kind == .structure
    // A structure's memberwise initializer may give another.
    let mayBeGiven =
      isStructure && !isShared && !property.isPrivate && Vocabulary.namesWords(property.name)
    return (isShared || initial.phrase?.lookup != nil || property.has(modifier: "lazy"))
      && !mayBeGiven && writers.places(setting: property).isEmpty
  }
}
