/// The Composable Architecture's `AlertState` and `ConfirmationDialogState`, which SwiftUI shows.
extension Evaluator {
  func composableAlert(_ call: Call, named name: String) -> MadeAlert? {
    guard name == "AlertState" || name == "ConfirmationDialogState",
      let title = call["title"] ?? call.trailing
    else { return nil }
    // The trailing closure is the first part that has no label.
    let trailing = call["title"] == nil ? nil : call.trailing
    let labels = ["actions", "buttons", "primaryButton", "secondaryButton", "dismissButton"]
    let actions = labels.compactMap { call[$0] }
    fill(
      call.identity,
      [
        "title": title, "message": call["message"] ?? (actions.isEmpty ? nil : trailing),
        "preferredStyle": .constant(name == "AlertState" ? "alert" : "actionSheet"),
        "actions": actions.isEmpty ? trailing : .list(actions),
      ])
    return MadeAlert(identity: call.identity, api: name, additions: .dismissalAndCancel)
  }

  func composableInstance(of type: String, _ call: Call) -> Value? {
    guard type == "ButtonState" else { return nil }
    return button(call, title: call["label"] ?? call.trailing, role: call["role"])
  }
}
