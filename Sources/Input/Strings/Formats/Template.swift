import AlertShotCore

/// A message for one device, with substitutions expanded and every placeholder's argument known.
struct Template {
  enum Part {
    case literal(String)
    /// Arguments count from 1.
    case argument(Int, Specifier)
    /// `argument` is `nil` where the file does not say what is counted.
    case plural(argument: Int?, forms: [String: [Part]])
  }

  /// One argument as one placeholder shows it.
  typealias Use = (argument: Int, specifier: Specifier)

  /// The substitution being expanded.
  private struct Scope {
    var substitutions: [String: Message.Substitution] = [:]
    var names: [String] = []
    var argument: Int?
    var valueType: String?
  }

  /// A phone's screen width in ems, for width variations. Ours: Apple publishes no figure.
  private static let phoneWidth = 25
  /// What a placeholder takes from the budget, which so allows about 2,500 of them.
  private static let placeholderCost = 500

  private(set) var parts: [Part] = []
  /// In every plural form, not only the one that is drawn.
  private(set) var uses: [Use] = []
  /// The arguments that choose a plural form.
  private(set) var counted: Set<Int> = []
  /// Whether a plural leaves open which argument it counts.
  private(set) var hasOpenPlural = false
  private(set) var hasBarePercent = false
  /// The first fault in the message's structure, as the end of a sentence about it.
  private(set) var problem: String?
  /// Substitutions can multiply each other, so the bytes of format that are read have a bound.
  private var budget = Limits.textCharacters * 64
  private let device: String

  var isTooLarge: Bool { budget < 0 }
  var takesArguments: Bool { !uses.isEmpty || !counted.isEmpty || hasOpenPlural }

  init(_ message: Message, device: String) {
    self.device = device
    parts = expand(message, in: Scope(), depth: 0)
  }

  private mutating func expand(_ message: Message, in scope: Scope, depth: Int) -> [Part] {
    budget -= 16
    if depth > Limits.nesting { budget = -1 }
    if isTooLarge { return [] }
    var scope = scope
    let chosen: Message?
    switch message {
    case .text(let format):
      budget -= format.utf8.count
      return isTooLarge ? [] : expand(FormatString.pieces(of: format), in: scope, depth: depth)
    case .plural(let forms):
      if let argument = scope.argument { counted.insert(argument) } else { hasOpenPlural = true }
      let expanded = forms.sorted { $0.key < $1.key }.map {
        ($0.key, expand($0.value, in: scope, depth: depth + 1))
      }
      return [.plural(argument: scope.argument, forms: Dictionary(uniqueKeysWithValues: expanded))]
    case .device(let forms):
      chosen =
        forms[device] ?? forms["other"] ?? forms["iphone"] ?? forms.min { $0.key < $1.key }?.value
    case .width(let forms):
      let widths = forms.keys.map { (width: Int($0) ?? 0, name: $0) }.sorted { $0 < $1 }
      let fitting =
        widths.last(where: { device == "ipad" || $0.width <= Self.phoneWidth }) ?? widths.first
      chosen = fitting.flatMap { forms[$0.name] }
    case .substituting(let body, let substitutions):
      budget -= substitutions.count
      scope.substitutions.merge(substitutions) { _, inner in inner }
      chosen = body
    }
    return chosen.map { expand($0, in: scope, depth: depth + 1) } ?? []
  }

  private mutating func expand(_ pieces: [FormatString.Piece], in scope: Scope, depth: Int)
    -> [Part]
  {
    var numbering = Numbering(pieces, substitutions: scope.substitutions, counted: scope.argument)
    var parts: [Part] = []
    for piece in pieces where !isTooLarge {
      switch piece {
      case .literal(let text): parts.append(.literal(text))
      case .barePercent: hasBarePercent = true
      case .specifier(let written):
        budget -= Self.placeholderCost
        let argument = numbering.argument(for: written)
        let specifier = Self.typed(written, as: scope.valueType)
        if max(specifier.width, specifier.precision ?? 0) > Specifier.widest {
          report("has \(specifier.spelling), which is over \(Specifier.widest) wide; narrow it")
        }
        uses.append((argument, specifier))
        parts.append(.argument(argument, specifier))
      case .substitution(let name, let position):
        budget -= Self.placeholderCost
        let argument = numbering.argument(
          forSubstitution: position ?? scope.substitutions[name]?.position)
        parts += expand(name, argument: argument, in: scope, depth: depth)
      }
    }
    return parts
  }

  private mutating func expand(_ name: String, argument: Int, in scope: Scope, depth: Int) -> [Part]
  {
    let spelling = "%#@\(name.prefix(80))@"
    guard let substitution = scope.substitutions[name], !scope.names.contains(name) else {
      report(
        scope.names.contains(name)
          ? "has \(spelling) inside itself; remove the inner one"
          : "has \(spelling), which it does not define; add that substitution")
      counted.insert(argument)
      return [.literal(spelling)]
    }
    let inner = Scope(
      substitutions: scope.substitutions, names: scope.names + [name], argument: argument,
      valueType: substitution.valueType)
    return expand(substitution.message, in: inner, depth: depth + 1)
  }

  /// `%arg` prints as its substitution says.
  private static func typed(_ specifier: Specifier, as valueType: String?) -> Specifier {
    guard specifier.kind == .unknown, specifier.position == nil, let valueType,
      case .specifier(let typed) = FormatString.pieces(of: "%" + valueType.prefix(20)).first
    else { return specifier }
    return typed
  }

  private mutating func report(_ fault: String) {
    problem = problem ?? fault
  }
}
