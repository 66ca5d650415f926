import AlertShotKit

/// A diagnostic, with the variant, the table or the source that it was found in.
package struct Finding: Sendable {
  private enum Subject {
    case variant(name: String, title: String, style: String, screen: Screen)
    case table(name: String, locale: String?)
    case source
  }

  /// What was found in one variant.
  struct Report: Sendable {
    let findings: [Finding]
    let notes: [Diagnostic]

    init(_ scene: Scene, of variant: Variant, job: Workload.Job) {
      let subject = Subject.variant(
        name: variant.name, title: variant.title, style: scene.styleName, screen: scene.screen)
      findings = scene.diagnostics.map {
        Finding(diagnostic: $0, subject: subject, location: $0.location ?? job.location)
      }
      notes = scene.notes
    }
  }

  package let diagnostic: Diagnostic
  private let subject: Subject
  private let location: FileLocation

  /// Whether the fault is a file's, and so the same in every variant that reads it.
  var isAboutFile: Bool { diagnostic.rule == .catalogueSyntax }

  package func text(severity: Diagnostic.Severity) -> String {
    "\(location): \(severity.rawValue): \(detail) [\(diagnostic.rule)]"
  }

  package var annotation: Annotation {
    Annotation(
      severity: diagnostic.severity, location: location, title: diagnostic.rule.description,
      message: detail)
  }

  package var json: JSON {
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
    case .variant(let name, let title, let style, let screen):
      [
        "alert": .string(name), "variant": .string(title), "key": key, "style": .string(style),
        "device": .string(screen.device.name), "orientation": .string(screen.orientation.rawValue),
        "appearance": .string(screen.appearance.rawValue),
        "textSize": .string(screen.textSize.rawValue), "locale": .string(screen.locale),
      ]
    case .table(let name, let locale):
      ["table": .string(name), "key": key, "locale": locale.map(JSON.string)]
    case .source: ["key": key]
    }
  }

  private var detail: String {
    let key = diagnostic.namesKey ? nil : diagnostic.key.map { " (key '\($0)')" }
    guard case .variant(_, let title, _, _) = subject else {
      return diagnostic.message + (key ?? "")
    }
    return "\(title): \(diagnostic.message)\(key ?? "")"
  }
}

extension Finding {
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
