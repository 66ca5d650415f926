/// A diagnostic, with the variant, the table or the source that it was found in.
package struct Finding: Sendable {
  private enum Subject {
    case variant(VariantLabel)
    case table(name: String, locale: String?)
    case source
  }

  package private(set) var diagnostic: Diagnostic
  private let subject: Subject
  let location: FileLocation
  /// How many texts it stands for.
  var textCount = 1

  /// Those of one variant of a `matrix`. `location` is its alert's place in the spec.
  package static func all(
    in scene: Scene, of variant: @autoclosure () -> Variant, in matrix: Matrix,
    at location: FileLocation
  ) -> [Finding] {
    let found = scene.diagnostics
    guard !found.isEmpty else { return [] }
    let subject = Subject.variant(VariantLabel(variant(), in: matrix))
    return found.map {
      Finding(diagnostic: $0, subject: subject, location: $0.location ?? location)
    }
  }

  /// The place that it shares with the other findings of its cause.
  var origin: FileLocation { diagnostic.origin ?? location }
  var variant: VariantLabel? { if case .variant(let label) = subject { label } else { nil } }

  /// `nil` if the settings do not want it.
  package func reported(under settings: LintSettings) -> Finding? {
    settings.reported(diagnostic, in: locale).map {
      var finding = self
      finding.diagnostic = $0
      return finding
    }
  }

  package var locale: String? {
    if case .table(_, let locale) = subject { locale } else { variant?.locale }
  }

  package var json: Node {
    let place: Node = [
      "file": .string(location.file), "line": location.line.map(Node.int),
      "column": location.column.map(Node.int),
    ]
    return diagnostic.json + subjectJSON + place
  }

  private var subjectJSON: Node {
    let key = diagnostic.key.map(Node.string)
    return switch subject {
    case .variant(let label):
      [
        "alert": .string(label.name), "variant": .string(label.title), "key": key,
      ] + label.settingsJSON
    case .table(let name, let locale):
      ["table": .string(name), "key": key, "locale": locale.map(Node.string)]
    case .source: ["key": key]
    }
  }
}

extension Finding {
  package init(inSource diagnostic: Diagnostic) {
    self.init(diagnostic: diagnostic, subject: .source, location: diagnostic.location ?? .nowhere)
  }

  /// For an error that kept a spec or a catalogue from being checked.
  package init(badInput error: AlertShotError) {
    self.init(
      inSource: Diagnostic(
        Diagnostic.Rule("bad-input"), error.message, severity: .error, at: error.location))
  }

  init(_ diagnostic: Diagnostic, inTable table: String, locale: String?) {
    self.init(
      diagnostic: diagnostic, subject: .table(name: table, locale: locale),
      location: diagnostic.location ?? FileLocation(file: table))
  }
}

extension [Finding] {
  /// These findings of whole tables, less those that some alert has among `shown`.
  package func beside(_ shown: [Finding]) -> [Finding] {
    func identity(_ finding: Finding) -> [String?] {
      [finding.diagnostic.rule.description, finding.diagnostic.key, finding.locale]
    }
    let known = Set(shown.filter { $0.diagnostic.key != nil }.map(identity))
    return filter { !known.contains(identity($0)) }
  }
  /// A fault of a file is the same in every variant and table that reads it.
  package var withEachFileOnce: [Finding] {
    var seen: Set<Diagnostic> = []
    return filter {
      let fault = $0.diagnostic
      return fault.rule != .catalogueSyntax
        || seen.insert(Diagnostic(fault.rule, fault.message, at: fault.location)).inserted
    }
  }
}
