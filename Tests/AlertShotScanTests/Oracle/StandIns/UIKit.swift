// Just enough of UIKit for a program to print the alerts that it presents.
@_exported import Foundation

final class UIAlertAction {
  enum Style { case `default`, cancel, destructive }

  let title: String?
  let style: Style

  init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.title = title
    self.style = style
  }
}

class UIAlertController {
  enum Style { case alert, actionSheet }

  var title: String?
  var message: String?
  private(set) var actions: [UIAlertAction] = []

  init(title: String?, message: String?, preferredStyle: Style) {
    self.title = title
    self.message = message
  }

  func addAction(_ action: UIAlertAction) { actions.append(action) }
}

func present(_ alert: UIAlertController) {
  let buttons = alert.actions.map {
    ($0.title ?? "") + ($0.style == .default ? "" : ":\($0.style)")
  }
  report(alert.title, alert.message, buttons)
}

func report(_ title: String?, _ message: String?, _ buttons: [String]) {
  let line = [title ?? "-", message ?? "-", buttons.joined(separator: ", ")].joined(
    separator: " | ")
  print(line.replacingOccurrences(of: "\n", with: "\\n"))
}
