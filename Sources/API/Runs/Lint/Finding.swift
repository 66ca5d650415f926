import AlertShotKit

/// A diagnostic, with the variant, the table or the source that it was found in.
package struct Finding: Sendable {
  private enum Subject {
    case variant(VariantLabel)
    case table(name: String, locale: String?)
    case source
  }

  /// What was found in one variant.
  struct Report: Sendable {
    let findings: [Finding]

    init(_ scene: Scene, of variant: Variant, job: Workload.Job) {
      let subject = Subject.variant(VariantLabel(variant, in: job.entry.value.variants.matrix))
      findings = scene.diagnostics.map {
        Finding(diagnostic: $0, subject: subject, location: $0.location ?? job.location)
      }
    }
  }

  let diagnostic: Diagnostic
  private let subject: Subject
  let location: FileLocation

  /// The place that it shares with the other findings of its cause.
  var origin: FileLocation { diagnostic.origin ?? location }
  /// Whether the fault is a file's, and so the same in every variant that reads it.
  var isAboutFile: Bool { diagnostic.rule == .catalogueSyntax }
  var variant: VariantLabel? { if case .variant(let label) = subject { label } else { nil } }
  var locale: String? {
    if case .table(_, let locale) = subject { locale } else { variant?.locale }
  }

  var json: JSON {
    let head: JSON = [
      "rule": .string(diagnostic.rule.description),
      "severity": .string(diagnostic.severity.rawValue), "message": .string(diagnostic.message),
    ]
    let place: JSON = [
      "file": .string(location.file), "line": location.line.map(JSON.int),
      "column": location.column.map(JSON.int),
    ]
    return .object([head, subjectJSON, place].flatMap { $0.members ?? [] })
  }

  private var subjectJSON: JSON {
    let key = diagnostic.key.map(JSON.string)
    return switch subject {
    case .variant(let label):
      [
        "alert": .string(label.name), "variant": .string(label.title), "key": key,
        "style": .string(label.style), "device": .string(label.device),
        "orientation": .string(label.orientation), "appearance": .string(label.appearance),
        "textSize": .string(label.textSize), "locale": .string(label.locale),
      ]
    case .table(let name, let locale):
      ["table": .string(name), "key": key, "locale": locale.map(JSON.string)]
    case .source: ["key": key]
    }
  }
}

extension Diagnostic {
  /// An error that kept a spec or a catalogue from being checked.
  init(badInput error: AlertShotError) {
    self.init(Rule("bad-input"), error.message, severity: .error, at: error.location)
  }
}

extension Finding {
  func rewritten(by paths: RepositoryPaths) -> Finding {
    Finding(
      diagnostic: paths.diagnostic(diagnostic), subject: subject, location: paths.location(location)
    )
  }

  init(inSource diagnostic: Diagnostic) {
    self.init(
      diagnostic: diagnostic, subject: .source,
      location: diagnostic.location ?? FileLocation(file: ""))
  }

  init(_ found: CatalogueLint.Finding) {
    self.init(
      diagnostic: found.diagnostic, subject: .table(name: found.table, locale: found.locale),
      location: found.diagnostic.location ?? FileLocation(file: found.table))
  }
}
