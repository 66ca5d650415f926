/// `UIAlertController` with its actions and text fields, in either language.
extension Evaluator {
  func uiKitAlert(_ call: Call, lineage: [String]) -> MadeAlert? {
    let isFactory = call.name == "alertControllerWithTitle"
    guard isFactory || lineage.contains("UIAlertController") else { return nil }
    // A library's own initializer says no more than its labels do.
    let isLibrarys = call["preferredStyle"] == nil && !call.arguments.isEmpty
    let unknown = Value.unknown(Unknown(identity: call.identity.then("message"), name: "message"))
    fill(
      call.identity,
      [
        "title": isFactory ? call.first : call["title"],
        "message": call["message"] ?? (isLibrarys ? unknown : nil),
        "preferredStyle": call["preferredStyle"] ?? .constant(isLibrarys ? "alert" : "actionSheet"),
        "actions": .list(isLibrarys ? [unknown] : []), "textFields": .list([]),
      ])
    return MadeAlert(identity: call.identity, api: "UIAlertController", additions: .none)
  }

  func uiKitInstance(of type: String, _ call: Call) -> Value? {
    guard index.lineage(of: type).contains("UIAlertAction") else { return nil }
    return button(call, title: call["title"], role: call["style"])
  }

  func uiKitResult(of call: Call, on owner: Value) -> Value? {
    if call.name == "actionWithTitle" {
      return button(call, title: call.first, role: call["style"])
    }
    if let alert, addsEach(call) {
      for action in elements(of: owner) { append(action, to: alert.identity.then("actions")) }
      return .null
    }
    guard case .instance(let identity, _) = owner,
      let argument = call.arguments.first?.value ?? (call.name == "addTextField" ? .null : nil)
    else { return nil }
    switch call.name {
    case "addAction":
      append(
        coerce(argument, to: TypeName("UIAlertAction"), in: call.scope),
        to: identity.then("actions"))
    case "addTextField", "addTextFieldWithConfigurationHandler":
      let list = identity.then("textFields")
      let field = field(list.then(properties[list].map(elements)?.count))
      append(field, to: list)
      _ = apply(argument, to: [field])
    case "setValue":
      let name = ["attributedTitle": "title", "attributedMessage": "message"][
        call["forKey"].flatMap(phrase)?.literal ?? ""]
      if let name { properties[identity.then(name)] = argument }
    case let name where name.hasPrefix("set") && name.count > 3:
      properties[identity.then(name.dropFirst(3).prefix(1).lowercased() + name.dropFirst(4))] =
        argument
    default: return nil
    }
    return .null
  }

  /// Whether a call has to be made now for its effect, and cannot wait until its result is needed.
  func mayChangeAlert(_ call: Call, on receiver: Value?) -> Bool {
    if isDelegation(call, on: receiver) { return true }
    guard let alert else { return false }
    if addsEach(call) { return true }
    if receiver == nil, case .function(let local, _, let home?)? = call.scope[call.name] {
      return local.body.map { addsToAlert($0, in: home) } ?? false
    }
    if receiver == nil, case .closure(_, let body, let home)? = call.scope[call.name] {
      return addsToAlert(body, in: home)
    }
    return ([receiver ?? call.scope.frame.receiver] + call.arguments.map(\.value)).contains {
      guard case .instance(let identity, let type)? = $0 else { return false }
      return identity == alert.identity || type == "UITextField"
    }
  }

  /// Whether code that sees the alert may add a button to it, and makes no alert of its own.
  func addsToAlert(_ code: Block, in scope: Scope) -> Bool {
    let file = scope.frame.file
    return alert != nil && file.mentions("addAction", in: code.span)
      && !file.mentions("preferredStyle", in: code.span)
  }

  /// `forEach(alert.addAction)`.
  private func addsEach(_ call: Call) -> Bool {
    guard call.name == "forEach", let alert else { return false }
    return call.first?.identity == alert.identity.then("addAction")
  }

  private func append(_ item: Value, to list: Identity) {
    properties[list] = .list(((properties[list].map(elements) ?? []) + [item]).limited)
  }
}
