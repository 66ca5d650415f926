/// How much one of the app's functions is worth for an alert's sake. One that is not run gives a value
/// that is not known, of the type that it declares.
struct Relevance {
  enum Effort {
    case skip
    /// It is run, and given up at the first question that the source leaves open.
    case ifSettled
    /// Each of its branches may give another alert.
    case everyBranch
  }

  private static let wordTypes: Set = [
    "Text", "TextState", "View", "Alert", "ActionSheet", "Alert.Button", "Button", "ButtonState",
    "AlertState", "ConfirmationDialogState", "UIAlertController", "UIAlertAction", "UITextField",
    "Bundle", "NSBundle", "ButtonRole", "UIAlertAction.Style", "UIAlertController.Style",
    "UIAlertActionStyle", "UIAlertControllerStyle", "Visibility",
  ]
  /// In tokens. A body this short is an accessor, and not the app's real work.
  private static let shortBody = 40

  let invocation: Invocation

  private var index: Index { invocation.call.scope.index }

  private var inputs: [Value] {
    [invocation.receiver].compactMap { $0 } + invocation.call.arguments.map(\.value)
  }

  /// Whether nothing that it is given is a run-time value.
  var hasKnownInputs: Bool {
    inputs.allSatisfy { $0.unknown == nil && $0.object?.isShared != true }
  }

  var effort: Effort {
    let declaration = invocation.declaration
    guard let body = declaration.body else {
      return declaration.kind == .enumerationCase ? .ifSettled : .skip
    }
    let type = invocation.resultType
    let changed =
      inputs.filter { $0.object?.isShared == false }
      + invocation.call.arguments.filter { $0.location != nil }.map(\.value)
      + (declaration.has(modifier: "mutating") ? inputs.prefix(1).filter { $0.unknown == nil } : [])
    if changed.contains(where: {
      $0.typeName.map { holdsWords(TypeName($0)) || $0 == "Array" } ?? false
    }) || invocation.home != nil {
      return .everyBranch
    }
    if declaration.kind == .initializer {
      let lineage = index.lineage(of: type?.name ?? "")
      return type.map(holdsWords) == true
        ? .everyBranch : lineage.contains("UIResponder") ? .skip : .ifSettled
    }
    // A macro has no type.
    guard let type else {
      return declaration.file.language != .swift
        ? .everyBranch : changed.isEmpty ? .skip : .ifSettled
    }
    if type.isVoid || declaration.isAsync {
      return changed.isEmpty && (type.isVoid || !hasKnownInputs) ? .skip : .ifSettled
    }
    let isOwnFlag =
      type.name == "Bool" && body.span.count <= Self.shortBody
      && invocation.receiver?.identity == .receiver
    return holdsWords(type) || isOwnFlag || type.name.isEmpty ? .everyBranch : .ifSettled
  }

  private func holdsWords(_ type: TypeName) -> Bool {
    let lineage = index.lineage(of: type.name)
    if AppleTypes.isText(type.name) || lineage.contains(where: Self.wordTypes.contains) {
      return true
    }
    guard let declaration = index.type(type.name) else {
      return type.name != "Dictionary" && type.arguments.contains(where: holdsWords)
    }
    guard !lineage.contains("UIResponder"), !lineage.contains("Codable"),
      !lineage.contains("Decodable")
    else { return false }
    let stored = index.members(of: declaration).filter { $0.isStored && !$0.isStatic }
    return Vocabulary.namesAlert(type.name) && !type.name.hasSuffix("Error")
      || stored.count <= 12
        && stored.contains { AppleTypes.isText($0.type?.name) && Vocabulary.namesWords($0.name) }
  }
}
