/// Where something may be called or made, going by the tokens alone. The evaluator then tells.
struct Callers {
  enum Subject {
    case function(Bridging.Name, Language)
    /// A type with its subclasses, and the labels that its initializers can start with.
    case types([String], firstLabels: [String])

    init(type: String, firstLabels: [String], in index: Index) {
      self = .types([type] + index.descendants(of: type), firstLabels: firstLabels)
    }

    /// What calling a declaration looks like. `nil` for a property.
    init?(calling declaration: Declaration, in index: Index) {
      switch declaration.kind {
      case .initializer:
        self.init(
          type: declaration.owner, firstLabels: declaration.parameters.compactMap(\.label),
          in: index)
      case .function:
        let name = Bridging.Name(
          base: declaration.name, firstLabel: declaration.parameters.first?.label)
        self = .function(name, declaration.file.language)
      default: return nil
      }
    }

    init(making type: String, in index: Index) {
      let written = index.declarations(named: "init", of: type).compactMap(
        \.parameters.first?.label)
      self.init(
        type: type, firstLabels: written + index.storedProperties(of: type).map(\.name), in: index)
    }

    fileprivate var words: [Spelling] {
      switch self {
      case .function(let name, let language):
        Set(([name] + Bridging.otherNames(of: name, writtenIn: language)).map(\.base)).sorted()
          .map { Spelling($0.utf8) }
      case .types(let names, _):
        names.map { Spelling($0.lastName.utf8) }.distinct + ["init", "Self"]
      }
    }
  }

  private let mentions: [Spelling: [Place]]

  init(of subjects: [Subject], in index: Index) {
    mentions = index.mentions(of: Set(subjects.flatMap(\.words))).mapValues { $0.filter(\.isCall) }
  }

  subscript(subject: Subject) -> [Place] {
    let places = subject.words.flatMap { mentions[$0] ?? [] }
    guard case .types(let names, let labels) = subject else { return places }
    let firstLabels = Set(labels.map { Spelling($0.utf8) })
    let words = subject.words
    return places.filter { place in
      let file = place.file
      switch file[place.position].spelling {
      case "Self": return names.contains(place.declaration.owner)
      case "init":
        let before = file[place.position - 2]
        let isNamed = !file[place.position - 1].followsSpace && before.kind == .word
        if isNamed, !words.contains(before.spelling), !names.contains(place.declaration.owner) {
          return false
        }
        return isNamed || file[place.position + 1].spelling == "{"
          || firstLabels.contains(file[place.position + 2].spelling)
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
    let takesClosure =
      after.spelling == "{" && (before.spelling == "." ? file[position].spelling == "init" : true)
    return !isDeclared && (after.spelling == "(" || (takesClosure && isTypeOrInitializer))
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
    return Place(declaration: declaration, position: selector.index - 1)
  }

  private var isTypeOrInitializer: Bool {
    file[position].spelling == "init"
      || (file.text(at: position).isCapitalized
        && !["as", "?", "is"].contains(file[position - 1].spelling))
  }
}
