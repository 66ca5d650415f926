/// A message for one device, with substitutions expanded and every placeholder's argument known.
package struct Template: Sendable {
  package enum Part: Sendable {
    case literal(String)
    /// Arguments count from 1.
    case argument(Int, Specifier)
    case stray(spelling: String, printed: String)
    case plural(Plural)
  }

  package struct Form: Sendable {
    package var parts: [Part]
    package var line: Int?
  }

  package struct Plural: Sendable {
    /// `nil` where the file does not say what is counted.
    package var argument: Int?
    /// By CLDR category.
    package var forms: [String: Form]

    /// The form for a count that has none of its own.
    package var general: [Part] {
      (forms["other"] ?? forms.max { $0.key < $1.key }?.value)?.parts ?? []
    }
  }

  /// One argument as one placeholder shows it.
  package struct Use: Sendable {
    package var argument: Int
    package var specifier: Specifier
    package var line: Int?
  }

  /// The substitution being expanded.
  private struct Scope {
    var substitutions: [String: Message.Substitution] = [:]
    var names: [String] = []
    var argument: Int?
    var valueType: String?
    var line: Int?
  }

  /// Apple's names for the kinds of device that are drawn.
  package static let devices = ["iphone", "ipad"]
  /// A phone's screen width in ems, for width variations. Ours: Apple publishes no figure.
  private static let phoneWidth = 25
  /// What a placeholder takes from the budget, which so allows about 2,500 of them.
  private static let placeholderCost = 500

  package private(set) var parts: [Part] = []
  /// In every plural form, not only the one that is drawn.
  package private(set) var uses: [Use] = []
  package private(set) var plurals: [Plural] = []
  package private(set) var firstStray: (spelling: String, line: Int?)?
  /// The first fault in the message's structure, as the end of a sentence about it.
  package private(set) var problem: (words: String, line: Int?)?
  /// Substitutions can multiply each other, so the bytes of format that are read have a bound.
  private var budget = Limits.textCharacters * 64
  private let device: String

  var isTooLarge: Bool { budget < 0 }

  package init(_ message: Message, device: String) {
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
    case .text(let unit):
      budget -= unit.text.utf8.count
      if isTooLarge { return [] }
      scope.line = unit.line
      let pieces = FormatString.pieces(of: unit.text, isCompiled: unit.isCompiled)
      return expand(pieces, in: scope, depth: depth)
    case .plural(let forms):
      var plural = Plural(argument: scope.argument, forms: [:])
      for (category, form) in forms.sorted(by: { $0.key < $1.key }) {
        let line: Int? = if case .text(let unit) = form { unit.line } else { nil }
        plural.forms[category] = Form(parts: expand(form, in: scope, depth: depth + 1), line: line)
      }
      plurals.append(plural)
      return [.plural(plural)]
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
      case .stray(let spelling, let printed):
        firstStray = firstStray ?? (spelling, scope.line)
        parts.append(.stray(spelling: spelling, printed: printed))
      case .specifier(let written):
        budget -= Self.placeholderCost
        var specifier = Self.typed(written, as: scope.valueType)
        specifier.width = numbered(specifier.width, of: specifier, by: &numbering, in: scope)
        specifier.precision = numbered(
          specifier.precision, of: specifier, by: &numbering, in: scope)
        let argument = numbering.argument(for: written)
        uses.append(Use(argument: argument, specifier: specifier, line: scope.line))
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

  /// A `*` takes an argument of its own, before that of its placeholder.
  private mutating func numbered(
    _ size: Specifier.Size?, of owner: Specifier, by numbering: inout Numbering, in scope: Scope
  ) -> Specifier.Size? {
    guard case .argument(let position) = size else {
      if size?.value ?? 0 > Specifier.widest, owner.isDeliberate {
        report(
          "has \(owner.spelling), which is over \(Specifier.widest) wide; narrow it", in: scope)
      }
      return size
    }
    let star = Specifier(
      spelling: "*", kind: .integer, conversion: "d", position: position,
      isDeliberate: owner.isDeliberate)
    let argument = numbering.argument(for: star)
    uses.append(Use(argument: argument, specifier: star, line: scope.line))
    return .argument(argument)
  }

  private mutating func expand(_ name: String, argument: Int, in scope: Scope, depth: Int) -> [Part]
  {
    let spelling = "%#@\(name.prefix(80))@"
    guard let substitution = scope.substitutions[name], !scope.names.contains(name) else {
      report(
        scope.names.contains(name)
          ? "has \(spelling) inside itself; remove the inner one"
          : "has \(spelling), which it does not define; add that substitution", in: scope)
      plurals.append(Plural(argument: argument, forms: [:]))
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

  private mutating func report(_ fault: String, in scope: Scope) {
    problem = problem ?? (fault, scope.line)
  }
}
