/// A function or a type that shows an alert, and whose body is not in the source.
package struct Wrapper: Hashable, Sendable {
  /// The name before the parentheses, or the first word of the selector.
  package var name: String
  /// An argument is named by its label, or by its number from 1.
  package var title: String?
  package var message: String?
  package var buttons: [String]

  package init(name: String, title: String? = nil, message: String? = nil, buttons: [String] = []) {
    self.name = name
    self.title = title
    self.message = message
    self.buttons = buttons
  }
}

extension Evaluator {
  func described(_ call: Call, by wrapper: Wrapper) -> MadeAlert {
    func argument(_ name: String?) -> Call.Argument? {
      name.flatMap { name in
        Int(name).flatMap { call.arguments[safe: $0 - 1] }
          ?? call.arguments.first { $0.label == name }
      }
    }
    let actions = wrapper.buttons.compactMap(argument).flatMap { argument -> [Value] in
      let role = ["cancel", "destructive"].first {
        argument.label?.lowercased().contains($0) == true
      }
      let given = resolve(argument.value)
      return (given.typeName == "Array" ? elements(of: given) : [given]).filter { !$0.isNull }.map {
        item in
        guard TextTypes.contains(resolve(item).typeName) else { return item }
        return button(
          Call("", at: 0, [], on: item, in: call.scope), title: item, role: role.map(Value.constant)
        )
      }
    }
    fill(
      call.identity,
      [
        "title": argument(wrapper.title)?.value, "message": argument(wrapper.message)?.value,
        "preferredStyle": .constant("alert"), "actions": .list(actions),
      ])
    return MadeAlert(identity: call.identity, api: wrapper.name, additions: .dismissal)
  }

  /// A library's call that has a likely name, and takes a title and a message. That covers
  /// `UIAlertView` too.
  func guessed(_ call: Call, named name: String) -> MadeAlert? {
    let labels = call.arguments.map { $0.label ?? call.name }
    guard Vocabulary.showsAlert(name), call["message"] != nil,
      let title = labels.firstIndex(where: { $0.words.last?.lowercased() == "title" })
    else { return nil }
    let buttons = labels.filter { $0.lowercased().contains("button") || $0 == "actions" }
    var alert = described(
      call, by: Wrapper(name: name, title: String(title + 1), message: "message", buttons: buttons))
    alert.isGuess = name != "UIAlertView"
    return alert
  }
}
