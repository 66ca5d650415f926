/// SwiftUI's `.alert`, `.confirmationDialog`, `Alert` and `ActionSheet`, and the views inside them.
extension Evaluator {
  func swiftUIAlert(_ call: Call, named name: String) -> MadeAlert? {
    switch name {
    case "alert", "confirmationDialog": return modifier(call)
    case "Alert", "ActionSheet":
      guard let title = call["title"] else { return nil }
      let given = ["primaryButton", "secondaryButton", "dismissButton", "buttons"].compactMap {
        call[$0]
      }
      let isSheet = name == "ActionSheet"
      fill(
        call.identity,
        [
          "title": title, "message": call["message"],
          "preferredStyle": .constant(isSheet ? "actionSheet" : "alert"),
          "actions": .list(given.map { coerce($0, to: TypeName("Alert.Button"), in: call.scope) }),
        ])
      return MadeAlert(identity: call.identity, api: name, additions: .dismissal)
    default: return nil
    }
  }

  func swiftUIInstance(of type: String, _ call: Call) -> Value? {
    let title = call.first.map { localized($0) }
    switch type {
    case "Button", "Link", "NavigationLink", "ShareLink":
      let isLabelTrailing = type != "Button" || call["action"] != nil
      return button(
        call, title: title ?? call["label"] ?? (isLabelTrailing ? call.trailing : nil),
        role: call["role"])
    case "TextField", "SecureField":
      let placeholder = call["prompt"] ?? title ?? call["label"] ?? call.trailing
      return field(call.identity, placeholder: placeholder, isSecure: type == "SecureField")
    case "ForEach":
      guard let items = call.first, let content = call["content"] ?? call.trailing else {
        return nil
      }
      return .list(elements(of: items).map { apply(content, to: [$0]) })
    case "Group", "Section", "VStack", "HStack":
      return (call["content"] ?? call.trailing).map { apply($0, to: []) }
    case "AnyView": return call.first
    case "EmptyView", "Divider", "Spacer", "Image": return .null
    case "Binding": return call["get"].map { apply($0, to: []) }
    default: return nil
    }
  }

  /// A modifier leaves a button, a field or a group of them what it was.
  func swiftUIResult(of call: Call, on owner: Value) -> Value? {
    if Self.buttonRoles.contains(call.name), Self.namesButtonType(owner) {
      return alertButton(call.name, call)
    }
    guard case .instance(let identity, let type) = owner,
      type == "UIAlertAction" || type == "UITextField"
    else { return nil }
    if call.name == "keyboardShortcut", case .symbol(let key)? = call.first,
      key.name == "defaultAction"
    {
      fill(identity, ["isPreferred": .bool(true)])
    }
    return owner
  }

  /// `.default(…)`, `.cancel()` and `.destructive(…)`, as `Alert` and TCA write their buttons.
  func alertButton(_ symbol: Symbol) -> Value? {
    guard let call = symbol.call else { return nil }
    if symbol.name == "init" { return composableInstance(of: "ButtonState", call) }
    return Self.buttonRoles.contains(symbol.name) ? alertButton(symbol.name, call) : nil
  }

  private static let buttonRoles: Set = ["default", "cancel", "destructive"]

  private static func namesButtonType(_ value: Value) -> Bool {
    if case .type(let name) = value { return name == "ButtonState" || name.lastName == "Button" }
    return value.unknown?.path.last == "Button"
  }

  private func alertButton(_ role: String, _ call: Call) -> Value {
    button(call, title: call.first.flatMap { $0.isCallable ? nil : $0 }, role: .constant(role))
  }

  private func modifier(_ call: Call) -> MadeAlert? {
    let isShown = call["isPresented"] ?? call["item"] ?? call["unwrapping"]
    let error = call["error"].map { member("errorDescription", of: $0, in: call.scope) }
    guard isShown != nil, let title = call.first.map({ localized($0) }) ?? error ?? call["title"]
    else { return nil }
    let data =
      (call["presenting"] ?? call["item"] ?? call["unwrapping"] ?? call["error"]).map { [$0] } ?? []
    func built(_ builder: Value?) -> Value? {
      builder.map { builder in deferring(builder.identity) { [self] _ in apply(builder, to: data) }
      }
    }
    let isSheet = call.name == "confirmationDialog"
    let hidesTitle = call["titleVisibility"].map {
      areEqual($0, .constant("hidden"), required: false)
    }
    fill(
      call.identity,
      [
        "title": hidesTitle == true ? nil : built(title),
        "message": built(call["message"] ?? (call["actions"] == nil ? nil : call.trailing)),
        "preferredStyle": .constant(isSheet ? "actionSheet" : "alert"),
        "actions": built(call["actions"] ?? call.trailing),
      ])
    return MadeAlert(identity: call.identity, api: "." + call.name, additions: .dismissalAndCancel)
  }
}
