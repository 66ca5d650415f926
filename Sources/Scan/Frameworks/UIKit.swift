/// `UIAlertController` with its actions and text fields, in either language. Each is an object, so
/// code that sets their properties needs nothing special.
enum UIKit {
  static func define(in library: inout Library) {
    library.define("UIAlertController.Type", "init alertControllerWithTitle") { call in
      let alert = call.scope.interpreter.makeObject(call.typeName ?? "UIAlertController")
      // A library's own initializer says no more than its labels do.
      let isLibrarys =
        call["preferredStyle"] == nil && !call.arguments.isEmpty
        && call.arguments[0].label != "nibName"
      let unknown = Value.unknown(Unknown(call.identity, name: "message", .external))
      alert.fields = try [
        "title": call.name == "init" ? call["title"] : call.arguments.leading,
        "message": call["message"] ?? (isLibrarys ? unknown : nil),
        "preferredStyle": call["preferredStyle"] ?? .type(isLibrarys ? "alert" : "actionSheet"),
        "actions": .array(isLibrarys ? [unknown] : []), "textFields": .array([]),
        "preferredAction": nil,
        "popoverPresentationController": .object(
          call.scope.interpreter.makeObject("UIPopoverPresentationController")),
      ].mapValues { try words($0, for: call) }
      return .object(alert)
    }
    library.define("UIAlertAction.Type", "init actionWithTitle") { call in
      guard call["style"] != nil else { return nil }
      let action = call.scope.interpreter.makeObject(call.typeName ?? "UIAlertAction")
      action.fields = [
        "title": try words(call["title"] ?? call.arguments.leading, for: call),
        "style": call["style"] ?? .none,
      ]
      return .object(action)
    }
    library.define("UIAlertController", "addAction") { call in
      guard call.isCalled, let action = call.arguments.leading, call.arguments.count == 1 else {
        return nil
      }
      try append(
        Conversions(call.scope).coerce(action, to: TypeName("UIAlertAction")), to: "actions",
        for: call)
      return .void
    }
    library.define("UIAlertController", "addTextField addTextFieldWithConfigurationHandler") {
      call in
      let field = Value.object(call.scope.interpreter.makeObject("UITextField"))
      try append(field, to: "textFields", for: call)
      if let configure = call.arguments.first?.value, configure.function != nil {
        _ = try call.apply(configure, field)
      }
      return .void
    }
    // Many libraries give every object such a method.
    library.define("UIAlertController UIAlertAction", "then apply with also configure") { call in
      guard let object = call.receiver, let configure = call.arguments.trailing else { return nil }
      _ = try call.apply(configure, object)
      return object
    }
    library.define("UIAlertController", "setValue") { call in
      let name = ["attributedTitle": "title", "attributedMessage": "message"][
        call["forKey"]?.string ?? ""]
      if let name {
        call.receiver?.object?.fields[name] = try words(call.arguments.leading, for: call)
      }
      return .void
    }
  }

  /// A library's own way to add a button leaves one that is not known.
  static func guess(_ call: Call) throws -> Value? {
    guard let alert = call.receiver, alert.object?.fields["actions"] != nil, call.isCalled,
      call.name.hasPrefix("add"),
      ["Action", "Button"].contains(where: call.name.contains)
    else { return nil }
    try append(call.unknown(nil, .external), to: "actions", for: call)
    return alert
  }

  /// A `.name` where a string is wanted is one of the app's own.
  private static func words(_ value: Value?, for call: Call) throws -> Value {
    guard let value else { return .none }
    guard case .implicit(let term) = value, call.scope.index.declares(term.chain[0].name),
      !["alert", "actionSheet"].contains(term.name)
    else { return try call.settled(value) }
    return try Conversions(call.scope).coerce(value, to: TypeName("String", isOptional: true))
  }

  private static func append(_ item: Value, to list: String, for call: Call) throws {
    guard let alert = call.receiver?.object else { return }
    let items = alert.fields[list]?.items ?? []
    try call.scope.interpreter.spend(items.count / 16)
    alert.fields[list] = .array(items + [item])
  }
}
