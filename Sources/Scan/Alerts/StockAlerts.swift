/// Reads the alerts that iOS draws, from the calls that make them.
struct StockAlerts {
  static let types = [
    "UIAlertController", "Alert", "ActionSheet", "AlertState", "ConfirmationDialogState",
  ]
  static let labels = [
    "title", "message", "preferredStyle", "primaryButton", "secondaryButton", "dismissButton",
    "buttons", "actions", "titleVisibility",
  ]
  static let methods = ["alertControllerWithTitle", "alert", "confirmationDialog"]

  let scope: Scope

  init(_ scope: Scope) {
    self.scope = scope
  }

  /// SwiftUI's type that `.init(…)` makes of these arguments, if they are those of one.
  static func type(madeWith arguments: [Argument]) -> String? {
    let given = arguments.compactMap(\.label)
    guard given.count > 1, given.allSatisfy(labels.contains),
      arguments[0].value.term?.chain[0].madeType == "Text"
    else { return nil }
    return given.contains("buttons") ? "ActionSheet" : "Alert"
  }

  func isController(_ value: Value) -> Bool {
    value.object.map { scope.index.lineage(of: $0.type).contains("UIAlertController") } ?? false
  }

  /// UIKit's, once the code has finished with it.
  func sketch(ofController alert: Object) throws -> Sketch {
    func text(_ name: String) throws -> Phrase? {
      try alert.fields[name].flatMap {
        $0.isNone ? nil : try Descriptions(scope).phrase(of: $0).shown
      }
    }
    var sketch = Sketch("UIAlertController")
    let style = alert.fields["preferredStyle"]
    sketch.form.isSheet = style?.constantName?.lowercased().hasSuffix("sheet") == true
    sketch.form.title = try text("title")
    sketch.form.message = try text("message")
    sketch.awaitedFunction = style?.unknown?.function
    let popover = alert.fields["popoverPresentationController"]?.object?.fields ?? [:]
    sketch.form.isAnchored =
      sketch.form.isSheet
      && ["sourceView", "sourceItem", "barButtonItem"].contains { popover[$0]?.isNone == false }
    alert.fields["preferredAction"]?.object?.fields["isPreferred"] = .bool(true)
    for list in ["textFields", "actions"] {
      sketch.add(try Content(of: alert.fields[list], in: scope))
    }
    return sketch
  }

  /// SwiftUI's and the Composable Architecture's. `nil` if the call makes none.
  func sketch(of call: Call, named name: String) throws -> Sketch? {
    switch name {
    case "alert", "confirmationDialog": return try modifier(call)
    case "Alert", "ActionSheet", "AlertState", "ConfirmationDialogState":
      return try state(call, named: name)
    default: return nil
    }
  }

  private func state(_ call: Call, named name: String) throws -> Sketch? {
    let isComposable = name.hasSuffix("State")
    guard let title = call["title"] ?? (isComposable ? call.arguments.trailing : nil) else {
      return nil
    }
    // The trailing closure is the first part that has no label.
    let trailing = call["title"] == nil ? nil : call.arguments.trailing
    let actions = ["actions", "primaryButton", "secondaryButton", "dismissButton", "buttons"]
      .compactMap { call[$0] }
    var sketch = Sketch(name)
    sketch.form.isSheet = !name.hasPrefix("Alert")
    sketch.form.title = try Content.words(of: title, in: scope)
    sketch.form.message = try Content.words(
      of: call["message"] ?? (actions.isEmpty ? nil : trailing), in: scope)
    let buttons = try actions.map { action in
      try isComposable
        ? action
        : Conversions(scope).coerce(
          action,
          to: action.items == nil
            ? TypeName("Alert.Button") : TypeName("Array", arguments: [TypeName("Alert.Button")]))
    }
    sketch.add(try Content(of: actions.isEmpty ? trailing : .array(buttons), in: scope))
    if name == "ConfirmationDialogState" {
      try makeDialog(of: &sketch, visibility: call["titleVisibility"])
    }
    sketch.addImplicitButtons(addsCancel: isComposable)
    return sketch
  }

  private func modifier(_ call: Call) throws -> Sketch? {
    let conditions = Conditions(scope)
    let item = call["presenting"] ?? call["item"] ?? call["unwrapping"] ?? call["error"]
    guard call["isPresented"] ?? call["item"] ?? call["unwrapping"] != nil,
      call.arguments.leading ?? call["error"] ?? call["title"] != nil
    else { return nil }
    // What makes it appear is true while it shows.
    let isShown = try call["isPresented"].map {
      try Conversions(scope).coerce($0, to: TypeName("Bool"))
    }
    if scope.frame.isForced == false,
      isShown?.bool == false || item.map({ conditions.isPresent($0, required: true) }) == false
    {
      throw Interruption.impossible
    }
    let data = item.map { $0.isNone ? scope.unknown(at: call.position) : $0.unwrapped }
    var sketch = Sketch("." + call.name)
    let title =
      try call.arguments.leading ?? call["title"]
      ?? data.map { try Members(scope).read("errorDescription", of: $0, at: call.position) }
    sketch.form.title = try Content.words(of: title, given: data, in: scope)
    let message = call["message"] ?? (call["actions"] == nil ? nil : call.arguments.trailing)
    sketch.form.message = try Content.words(of: message, given: data, in: scope)
    sketch.add(try Content(of: call["actions"] ?? call.arguments.trailing, given: data, in: scope))
    if call.name == "confirmationDialog" {
      try makeDialog(of: &sketch, visibility: call["titleVisibility"])
    }
    sketch.addImplicitButtons(addsCancel: true)
    return sketch
  }

  /// A dialog comes from the view that it is on, and an iPhone shows its title only when asked to.
  private func makeDialog(of sketch: inout Sketch, visibility: Value?) throws {
    sketch.form.isSheet = true
    sketch.form.isAnchored = true
    sketch.awaitedFunction = visibility?.unknown?.function
    let name = visibility.map { $0.constantName ?? "visible" } ?? "automatic"
    if name == "automatic" { sketch.form.hiddenTitle = sketch.form.title }
    if name != "visible" { sketch.form.title = nil }
  }
}
