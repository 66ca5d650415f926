import AlertShotKit

/// The findings that one change would mend: those of one rule about one text, or one card, in
/// every variant that shows it.
package struct Cause: Sendable {
  struct Identity: Hashable {
    private let rule: Diagnostic.Rule
    private let severity: Diagnostic.Severity
    private let key: String?
    private let topic: String
    private let origin: FileLocation

    init(_ finding: Finding) {
      let diagnostic = finding.diagnostic
      rule = diagnostic.rule
      severity = diagnostic.severity
      key = diagnostic.key
      topic = diagnostic.topic ?? diagnostic.message
      origin = finding.origin
    }
  }

  /// The last speaks for the others: as text sizes are listed, its figures are mostly the worst.
  private let last: Finding
  private let variants: [VariantLabel]

  package var severity: Diagnostic.Severity { last.diagnostic.severity }

  /// Errors first, and otherwise in the order in which they were found.
  package static func all(of findings: [Finding]) -> [Cause] {
    var places: [Identity: Int] = [:]
    var groups: [[Finding]] = []
    for finding in findings {
      let identity = Identity(finding)
      if let place = places[identity] {
        groups[place].append(finding)
      } else {
        places[identity] = groups.count
        groups.append([finding])
      }
    }
    let causes = groups.map {
      Cause(last: $0[$0.count - 1], variants: $0.compactMap(\.variant).distinct)
    }
    return causes.filter { $0.severity == .error } + causes.filter { $0.severity != .error }
  }

  package func text(severity: Diagnostic.Severity) -> String {
    let location = variants.count > 1 ? last.origin : last.location
    return "\(location): \(severity.rawValue): \(detail) [\(last.diagnostic.rule)]"
  }

  var annotation: Annotation {
    Annotation(
      severity: severity, location: placeInRepository, title: last.diagnostic.rule.description,
      message: detail)
  }

  var markdown: String {
    "**\(last.diagnostic.rule)** at \(Markdown.code(placeInRepository.description)): "
      + Markdown.code(detail)
  }

  /// GitHub knows no file by a path such as `specs/../App/de.lproj`.
  private var placeInRepository: FileLocation {
    var location = last.origin
    let path = Files.path(to: location.file, from: ".")
    if !path.hasPrefix("../") { location.file = path }
    return location
  }

  private var detail: String {
    let diagnostic = last.diagnostic
    let key = diagnostic.namesKey ? nil : diagnostic.key.map { " (key '\($0)')" }
    let head = variants.isEmpty ? "" : VariantLabel.summary(of: variants) + ": "
    return head + diagnostic.message + (key ?? "")
  }
}
