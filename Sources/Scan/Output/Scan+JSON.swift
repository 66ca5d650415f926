extension Diagnostic {
  /// What every output says of a finding.
  package var json: Node {
    [
      "rule": .string(rule.description), "severity": .string(severity.rawValue),
      "message": .string(message),
    ]
  }
}

extension Scan {
  /// What `scan --format json` prints. `findings` are what the rules make of its facts.
  package func json(findings: [Diagnostic]) -> Node {
    [
      "version": .int(1), "app": appName.map(Node.string) ?? .null,
      "project": project, "alerts": .array(forms.map(Self.json)),
      "permissions": .array(
        permissions.map {
          [
            "permission": $0.name.map(Node.string) ?? .null, "key": .string($0.key),
            "file": .string($0.file),
            "text": .string($0.text),
          ]
        }),
      "diagnostics": .array(
        findings.map {
          $0.json + [
            "key": $0.key.map(Node.string),
            "file": $0.location.map {
              .string(String($0.file.trimmingPrefix(FilePath.join(root, ""))))
            }, "line": $0.location?.line.map(Node.int),
          ]
        }),
    ]
  }

  private var project: Node {
    func list(_ names: [String]?) -> Node { names.map { .array($0.map(Node.string)) } ?? .null }
    return [
      "targets": list(targets), "deploymentTarget": deploymentTarget.map(Node.number) ?? .null,
      "devices": list(deviceFamilies), "locales": list(strings?.locales),
    ]
  }

  private static func json(_ alert: PlacedForm) -> Node {
    let form = alert.form
    let buttons = form.buttons.map { button -> Node in
      [
        "title": json(button.title), "role": .string(button.role.rawValue),
        "preferred": button.isPreferred ? .bool(true) : nil,
        "enabled": button.isEnabled ? nil : .bool(false),
        "implicit": button.isImplicit ? .bool(true) : nil,
      ]
    }
    let fields = form.fields.map { field -> Node in
      [
        "placeholder": json(field.placeholder), "text": json(field.text),
        "secure": .bool(field.isSecure),
      ]
    }
    return [
      "name": .string(alert.name), "file": .string(alert.location.file),
      "line": alert.location.line.map(Node.int),
      "custom": form.standIn.map { _ in .bool(true) }, "style": form.standIn.map(Node.string),
      "only": alert.availability == .everywhere
        ? nil : .array(alert.availability.limits.map(Node.string)),
      "sameAs": alert.sameAs.map(Node.string),
      "api": .string(form.api), "kind": form.isSheet ? "sheet" : "alert", "title": json(form.title),
      "message": json(form.message), "buttons": .array(buttons), "fields": .array(fields),
    ]
  }

  private static func json(_ text: Wording?) -> Node {
    switch text {
    case nil: .null
    case .literal(let words): ["text": .string(words)]
    case .system(let word): ["system": .string(word)]
    case .edited(let inner, _): json(inner) + ["shown": .string(text?.words ?? "")]
    case .sample(let sample):
      [
        "dynamic": .bool(true), "text": .string(sample.words),
        "name": sample.name.isEmpty ? nil : .string(sample.name),
      ]
    case .joined(let pieces):
      [
        "dynamic": .bool(true), "text": .string(pieces.map(\.words).joined()),
        "parts": .array(pieces.map(json)),
      ]
    case .key(let key):
      [
        "key": .string(key.key), "table": .string(key.tableName),
        "default": key.defaultText == key.sourceText && key.table != nil
          ? nil : key.defaultText.map(Node.string),
        "args": key.arguments.isEmpty ? nil : .array(key.arguments.map(json)),
      ]
    }
  }
}
