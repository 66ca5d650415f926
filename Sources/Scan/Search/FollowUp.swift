/// Who must be asked next about an alert that its route does not settle.
enum FollowUp: Equatable {
  /// How sure it is that the words come from there. Data, such as a user's name, is also made and
  /// assigned somewhere, but what the code happens to give it is not what people will see.
  enum Trust {
    case certain
    /// Only if some place gives words of the app's own.
    case likely
    /// Only if most places do.
    case possible
  }

  /// The callers hand over its title or its message, so each call is an alert of its own.
  case wrapper(Declaration, Trust)
  /// The callers only complete it, with buttons for one, and it keeps its place.
  case completion(Declaration)
  /// Its words are this stored property, or values of this case, and are known where those are given.
  case suppliers(Declaration, Trust)

  /// `nil` if the alert is complete.
  init?(_ sketches: [Sketch], along route: Route, in survey: Survey) {
    let headings = sketches.flatMap { $0.form.headings + [$0.form.hiddenTitle].compactMap { $0 } }
    let whole = headings.flatMap(\.wholeValues)
    let buttons = sketches.flatMap { $0.unread + $0.form.buttons.flatMap(\.title.wholeValues) }
    let handed = whole.filter { if case .parameter = $0.reason { $0.mayBeWords } else { false } }
    if let function = handed.first?.function {
      let isNamedSo = handed.contains {
        Vocabulary.namesWords($0.name) || Vocabulary.namesAlert($0.name)
          || AppleTypes.isKey($0.type?.name)
      }
      self = .wrapper(function, isNamedSo ? .certain : .likely)
      return
    }
    if let function = Self.builderMethod(along: route, showing: whole, in: survey.index) {
      self = .wrapper(function, .likely)
      return
    }
    let inner = headings.flatMap(\.samples).map(\.unknown).filter {
      Vocabulary.namesWords($0.name) && Vocabulary.namesAlert($0.name)
    }
    let titles = sketches.flatMap { $0.form.buttons.flatMap(\.title.wholeValues) }.filter {
      Vocabulary.part(named: $0.name) == .buttons
    }
    let supplied = (whole + inner + titles).compactMap {
      Self.supplier(of: $0, among: whole + buttons, along: route, in: survey)
    }
    let function =
      (whole + buttons).lazy.compactMap(\.function).first
      ?? sketches.lazy.compactMap(\.awaitedFunction).first
    if let likely = supplied.first(where: { $0.trust != .possible }) {
      self = .suppliers(likely.declaration, likely.trust)
    } else if let function, !route.setsState {
      self = .completion(function)
    } else if let possible = supplied.first {
      self = .suppliers(possible.declaration, possible.trust)
    } else if let list = sketches.flatMap(\.unread).lazy.compactMap({
      Self.supplier(of: $0, among: [], along: route, in: survey, isWords: false)
    }).first {
      self = .suppliers(list.declaration, .certain)
    } else {
      return nil
    }
  }

  var isNamedAsWords: Bool {
    switch self {
    case .wrapper(_, .certain), .suppliers(_, .likely): true
    default: false
    }
  }

  var trust: Trust {
    switch self {
    case .wrapper(_, let trust), .suppliers(_, let trust): trust
    case .completion: .certain
    }
  }

  /// A builder is filled in by a chain of calls, which the callers of its last method have.
  private static func builderMethod(along route: Route, showing values: [Unknown], in index: Index)
    -> Declaration?
  {
    let method = route.steps[0].place.declaration
    guard method.kind == .function, !method.isStatic,
      values.contains(where: { $0.supplier?.owner == method.owner }),
      let type = index.type(method.owner)
    else { return nil }
    let links = index.members(of: type).filter {
      $0.kind == .function && !$0.isStatic && ["Self", type.name].contains($0.type?.name)
    }
    return links.count > 1 ? method : nil
  }

  private static func supplier(
    of unknown: Unknown, among others: [Unknown], along route: Route, in survey: Survey,
    isWords: Bool = true
  )
    -> (declaration: Declaration, trust: Trust)?
  {
    guard let declaration = unknown.supplier, !isWords || unknown.mayBeWords,
      !declaration.owner.hasSuffix("Error"),
      !survey.writers.isTypedInto(declaration),
      survey.index.type(declaration.owner)?.kind != .protocol
    else { return nil }
    let isFollowed = route.steps.contains { step in
      switch step.role {
      case .sets(let other), .keeps(let other): other.owner == declaration.owner
      case .makes(let model):
        model === declaration
          || model.fullName == declaration.owner && declaration.attributes.isEmpty
      default: false
      }
    }
    guard !isFollowed else { return nil }
    let isOwn = [route.steps.first, route.steps.last].contains {
      $0?.place.declaration.owner == declaration.owner
    }
    let givesSeveral =
      Set(others.filter { $0.supplier?.owner == declaration.owner }.map(\.identity)).count > 1
    let isNamedSo = Vocabulary.namesWords(unknown.name) || Vocabulary.namesAlert(unknown.name)
    let isModel =
      Vocabulary.namesAlert(declaration.owner) || Vocabulary.namesAlert(declaration.name)
    if declaration.kind == .enumerationCase {
      return givesSeveral && isNamedSo ? (declaration, .likely) : nil
    }
    let isLikely =
      AppleTypes.isKey(unknown.type?.name) || unknown.type?.name == "Text"
      || (isNamedSo && (isOwn || isModel || givesSeveral)) || !isWords
    guard !isLikely else { return (declaration, .likely) }
    // What is large, or is saved, is the app's data.
    let count =
      survey.index.type(declaration.owner).map(survey.index.members)?.count(where: \.isStored) ?? 0
    let isData =
      count > (givesSeveral ? 12 : 4)
      || survey.index.lineage(of: declaration.owner).contains {
        $0.hasSuffix("odable") || $0.hasPrefix("NSManaged")
      }
    return isOwn || !isData ? (declaration, .possible) : nil
  }
}

extension Unknown {
  var supplier: Declaration? {
    switch reason {
    case .property(let declaration), .payload(let declaration): declaration
    default: nil
    }
  }

  fileprivate var mayBeWords: Bool {
    guard let type = type?.element ?? type else { return true }
    return AppleTypes.isText(type.name) || type.name.count < 3
      || ["Text", "View", "Message", "Any", "TextState"].contains(type.name)
  }
}

extension Phrase {
  /// The values that are not known, if it has no words beside them.
  var wholeValues: [Unknown] {
    let own = leaves.compactMap { if case .sample(let sample) = $0 { sample.unknown } else { nil } }
    let isBare = leaves.allSatisfy { piece in
      switch piece {
      case .literal(let words, _): !words.contains(where: \.isLetter)
      case .lookup(let lookup): !lookup.key.contains { $0.contains(where: \.isLetter) }
      default: true
      }
    }
    return isBare ? (own.isEmpty ? samples.map(\.unknown) : own) : []
  }
}
