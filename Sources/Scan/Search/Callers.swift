/// Where something may be called, made or set, going by the tokens alone. A path then tells.
struct Callers {
  enum Subject: Hashable {
    case function(String, firstLabel: String?, Language)
    /// A type with its subclasses, and the labels that its initializers have.
    case types([String], labels: [String])

    init(type: String, labels: [String], in index: Index) {
      self = .types([type] + index.descendants(of: type), labels: labels)
    }

    /// What calling a function, or making a type or a case, looks like. `nil` for a property.
    init?(_ declaration: Declaration, in index: Index) {
      let labels = declaration.parameters.map(\.label)
      switch declaration.kind {
      case .initializer:
        self.init(type: declaration.owner, labels: labels.compactMap { $0 }, in: index)
      case .function, .enumerationCase:
        self = .function(
          declaration.name, firstLabel: labels.first ?? nil, declaration.file.language)
      case .structure, .class:
        let written = index.declarations(named: "init", of: declaration.fullName).flatMap {
          $0.parameters.compactMap(\.label)
        }
        self.init(
          type: declaration.fullName,
          labels: written + index.members(of: declaration).filter(\.isStored).map(\.name), in: index
        )
      default: return nil
      }
    }

    fileprivate var words: [Spelling] {
      switch self {
      case .function(let base, let label, let language):
        let name = Bridging.Name(base: base, firstLabel: label)
        return Set(([name] + Bridging.otherNames(of: name, writtenIn: language)).map(\.base))
          .sorted().map { Spelling($0.utf8) }
      case .types(let names, _):
        return names.map { Spelling($0.lastName.utf8) }.distinct + ["init", "Self"]
      }
    }
  }

  private let mentions: [Spelling: [Place]]
  private let survey: Survey
  /// For a word that many of the subjects share, the calls that are to each declaration.
  private var resolved: [Spelling: [Declaration: [Place]]] = [:]

  init(of subjects: [Subject], in survey: Survey) {
    self.survey = survey
    mentions = survey.index.mentions(of: Set(subjects.flatMap(\.words))).mapValues {
      $0.filter(\.isCall)
    }
  }

  /// A hundred classes may each have a `showAlert`. Each call is then resolved once, and not once for
  /// every class.
  init(for followUps: [FollowUp], in survey: Survey) throws {
    let index = survey.index
    let declarations = followUps.compactMap { Self.declaration(madeFor: $0, in: survey) }.distinct
    let subjects = declarations.compactMap { Subject($0, in: index) }
    self.init(of: subjects, in: survey)
    let counts = Dictionary(subjects.flatMap(\.words).map { ($0, 1) }, uniquingKeysWith: +)
    for (word, count) in counts where count > 3 && word != "init" && word != "Self" {
      let places = mentions[word] ?? []
      let callees = try Workers.map(places.count) { number in
        let route = Route(steps: [Route.Step(place: places[number], role: .probes)])
        let path = Path(route, in: survey, on: Platform(), decisions: Decisions())
        _ = path.follow(isForced: true)
        return path.probed
      }
      resolved[word] = Dictionary(
        zip(places, callees).flatMap { place, found in found.prefix(8).map { ($0, [place]) } },
        uniquingKeysWith: +)
    }
  }

  /// The steps that could come before a route's first.
  func steps(for followUp: FollowUp) -> [Route.Step] {
    let made = Self.declaration(madeFor: followUp, in: survey)
    let places = made.map(self.places) ?? []
    guard case .suppliers(let property, _) = followUp else {
      return places.compactMap { place in made.map { Route.Step(place: place, role: .calls($0)) } }
    }
    let writers =
      property.isStored
      ? survey.writers.places(setting: property).filter {
        $0.declaration.kind != .initializer || $0.declaration.owner != property.owner
      } : []
    let keeps = property.value.flatMap { code in
      let hasWords =
        code.span.contains {
          property.file[$0].kind == .characters && !property.file[$0].bytes.isEmpty
        } || AppleTypes.isText(property.type?.name) && code.span.count > 3
      return hasWords && (places.isEmpty || !writers.isEmpty)
        ? Route.Step(
          place: Place(declaration: property, position: code.span.lowerBound),
          role: .keeps(property)) : nil
    }
    return writers.map { Route.Step(place: $0, role: .sets(property)) } + (keeps.map { [$0] } ?? [])
      + places.compactMap { place in made.map { Route.Step(place: place, role: .makes($0)) } }
  }

  subscript(subject: Subject) -> [Place] {
    subject.words.flatMap { mentions[$0] ?? [] }.filter(Self.test(for: subject))
  }

  private func places(of declaration: Declaration) -> [Place] {
    guard let subject = Subject(declaration, in: survey.index) else { return [] }
    let overridden = survey.index.lineage(of: declaration.owner).dropFirst().flatMap {
      survey.index.declarations(named: declaration.name, of: $0)
    }
    let places = subject.words.flatMap { word in
      resolved[word].map { calls in ([declaration] + overridden).flatMap { calls[$0] ?? [] } }
        ?? mentions[word] ?? []
    }
    return places.filter { !declaration.isPrivate || $0.file === declaration.file }.filter(
      Self.test(for: subject))
  }

  /// The function, the case, or the type whose initializers can give a property its value.
  private static func declaration(madeFor followUp: FollowUp, in survey: Survey) -> Declaration? {
    switch followUp {
    case .wrapper(let function, _), .completion(let function): return function
    case .suppliers(let property, _):
      guard property.isStored else { return property }
      guard !property.isStatic, let type = survey.index.type(property.owner, near: property.file)
      else { return nil }
      let isSetByInitializer = survey.writers.places(setting: property).contains {
        $0.declaration.kind == .initializer && $0.declaration.owner == property.owner
      }
      return isSetByInitializer
        || (type.kind == .structure && !property.attributes.contains("State")) ? type : nil
    }
  }

  /// Whether an `init` or a `Self` may make one of the subject's types.
  private static func test(for subject: Subject) -> (Place) -> Bool {
    guard case .types(let names, let labels) = subject else { return { _ in true } }
    let known = Set(labels.map { Spelling($0.utf8) })
    let words = subject.words
    return { place in
      let file = place.file
      let isInside = names.contains(place.declaration.owner)
      switch file[place.position].spelling {
      case "Self": return isInside
      case "init":
        let before = file[place.position - 2]
        let isNamed = !file[place.position - 1].followsSpace && before.kind == .word
        if isNamed { return isInside || words.contains(before.spelling) }
        let given = place.labels
        return isInside
          || (given.isEmpty
            ? file[place.position + 1].spelling == "{" : given.allSatisfy(known.contains))
      default: return true
      }
    }
  }
}

extension Place {
  /// Whether the word here is called, and not declared or only named.
  var isCall: Bool {
    let before = file[position - 1]
    guard file.language == .swift else {
      let isSelector = before.kind == .word || before.kind == .close
      return file[position + 1].spelling == "("
        || (isSelector && [":", "]"].contains(file[position + 1].spelling))
    }
    var after = Cursor(file, position + 1..<file.tokens.count)
    after.skipGenerics()
    let isPattern = before.spelling == "." && ["case", "let"].contains(file[position - 2].spelling)
    let isDeclared = isPattern || ["func", "->", "let", "var"].contains(before.spelling)
    // A brace after a name may as well open the body of an `if`.
    let isModifier =
      before.spelling == "." && (before.startsLine || file[position - 2].kind == .close)
    return !isDeclared
      && (after.spelling == "(" || (after.spelling == "{" && (isModifier || isTypeOrInitializer)))
  }

  /// The labels of the arguments that the word here is called with.
  fileprivate var labels: [Spelling] {
    guard file[position + 1].spelling == "(" else { return [] }
    var cursor = Cursor(file, file.inside(position + 1))
    var labels: [Spelling] = []
    while !cursor.isAtEnd {
      if cursor.peek(1).spelling == ":" { labels.append(cursor.spelling) }
      cursor.skip { $0.spelling == "," }
      cursor.skip()
    }
    return labels
  }

  /// For the label of an argument, the name of its call.
  var call: Place? {
    guard file[position + 1].spelling == ":", let bracket = file.bracket(around: position) else {
      return nil
    }
    if file.language == .swift {
      return file[bracket].spelling == "("
        ? Place(declaration: declaration, position: bracket - 1) : nil
    }
    var selector = Cursor(file, file.inside(bracket))
    selector.skip { $0.spelling == ":" }
    return Place(declaration: declaration, position: max(0, selector.index - 1))
  }

  private var isTypeOrInitializer: Bool {
    file[position].spelling == "init"
      || (file.text(at: position).isCapitalized
        && !["as", "?", "is", "."].contains(file[position - 1].spelling))
  }
}
