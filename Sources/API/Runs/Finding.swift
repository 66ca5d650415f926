import AlertShotKit

/// A diagnostic, with the alert and the variant that it was found in.
package struct Finding: Sendable {
  package let diagnostic: Diagnostic
  private let name: String
  private let title: String
  private let style: String
  private let screen: Screen
  private let location: FileLocation

  static func all(in scene: Scene, of variant: Variant, job: Workload.Job) -> [Finding] {
    scene.diagnostics.map {
      Finding(
        diagnostic: $0, name: variant.name, title: variant.title, style: scene.styleName,
        screen: scene.screen,
        location: $0.location ?? job.location)
    }
  }

  package func text(severity: Diagnostic.Severity) -> String {
    "\(location): \(severity.rawValue): \(detail) [\(diagnostic.rule)]"
  }

  package var annotation: Annotation {
    Annotation(
      severity: diagnostic.severity, location: location, title: diagnostic.rule.description,
      message: detail)
  }

  package var json: JSON {
    [
      "rule": .string(diagnostic.rule.description),
      "severity": .string(diagnostic.severity.rawValue),
      "message": .string(diagnostic.message), "alert": .string(name), "variant": .string(title),
      "key": diagnostic.key.map(JSON.string), "style": .string(style),
      "device": .string(screen.device.name),
      "orientation": .string(screen.orientation.rawValue),
      "appearance": .string(screen.appearance.rawValue),
      "textSize": .string(screen.textSize.rawValue), "locale": .string(screen.locale),
      "file": .string(location.file),
      "line": location.line.map(JSON.int), "column": location.column.map(JSON.int),
    ]
  }

  private var detail: String {
    let key = diagnostic.key.flatMap {
      diagnostic.message.contains("'\($0)'") ? nil : " (key '\($0)')"
    }
    return "\(title): \(diagnostic.message)\(key ?? "")"
  }
}
