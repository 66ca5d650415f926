extension Diagnostic.Rule {
  /// UIKit would throw an exception if it were asked for this alert.
  public static let invalidAlert: Self = Self("invalid-alert")
}

struct InvalidAlert: LintRule {
  let rule = Diagnostic.Rule.invalidAlert
  let scope = Baseline.Scope.alert

  func findings(in scene: Scene) -> [Diagnostic] {
    guard scene.resolved.design.isStock else { return [] }
    var findings: [Diagnostic] = []
    if let second = scene.alert.buttons.filter({ $0.role == .cancel }).dropFirst().first {
      findings.append(
        Diagnostic(
          .invalidAlert, "UIKit throws on a second cancel button; give it another role",
          severity: .error, at: second.title.location))
    }
    if scene.alert.kind == .sheet, let field = scene.alert.fields.first {
      findings.append(
        Diagnostic(
          .invalidAlert, "UIKit throws on a text field in an action sheet; use 'kind: alert'",
          severity: .error, at: (field.placeholder ?? field.text)?.location))
    }
    return findings
  }

  func finding(about fact: SourceFact) -> Diagnostic? {
    guard case .misbuilt(let fault, let code) = fact.kind else { return nil }
    let message: String? =
      switch fault {
      case .twoCancels: "UIKit throws on a second cancel action; give it another style"
      case .fieldInSheet: "UIKit throws on a text field in an action sheet; use the style .alert"
      case .noAnchor:
        "on an iPad, UIKit throws on an action sheet that has no anchor; set its popoverPresentationController's sourceView or sourceItem"
      default: nil
      }
    return message.map { Diagnostic(rule, $0, severity: .error, topic: code, at: fact.location) }
  }
}
