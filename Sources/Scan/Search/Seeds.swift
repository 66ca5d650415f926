/// The places where a search starts: every expression that may make an alert.
enum Seeds {
  private static let types = [
    "UIAlertController", "Alert", "ActionSheet", "AlertState", "ConfirmationDialogState",
  ]
  private static let methods = ["alertControllerWithTitle", "alert", "confirmationDialog"]

  /// Each once, in a fixed order.
  static func places(in index: Index, wrappers: [Wrapper]) -> [Place] {
    let subjects =
      types.map { Callers.Subject(type: $0, firstLabels: ["title"], in: index) }
      + (methods + wrappers.map(\.name)).map { .function(Bridging.Name(base: $0), .swift) }
    let callers = Callers(of: subjects, in: index)
    let guesses = (index.mentions(of: ["message"])["message"] ?? []).compactMap(\.call).filter {
      let name = $0.file.text(at: $0.position)
      return name == "initWithTitle" || Vocabulary.showsAlert(name)
    }
    let candidates = subjects.flatMap { callers[$0] }.filter(mayShowAlert)
    return (candidates + guesses).distinct
  }

  /// Apps have cases and functions named `alert` too. SwiftUI's says when the alert is shown.
  private static func mayShowAlert(_ place: Place) -> Bool {
    guard ["alert", "confirmationDialog"].contains(place.file[place.position].spelling) else {
      return true
    }
    var arguments = Cursor(place.file, place.position + 1..<place.file.tokens.count)
    let range = arguments.takeGroup("(") ?? 0..<0
    return ["isPresented", "item", "unwrapping"].contains { place.file.mentions($0, in: range) }
  }
}
