/// One alert as one path through the code makes it.
struct Sketch: Hashable, Sendable {
  typealias Form = AlertForm<Phrase>

  var form: Form
  var isGuess = false
  /// Whether the callers may give it buttons, or say what kind it is.
  var awaitsCallers = false
  /// Whether it has buttons that could not be read.
  var hasUnreadButtons = false
}

extension Evaluator {
  func sketch(of alert: MadeAlert, isReturned: Bool) -> Sketch {
    var sketch = Sketch(form: Sketch.Form(api: alert.api), isGuess: alert.isGuess)
    let style = resolve(property("preferredStyle", of: alert.identity))
    sketch.form.isSheet = constantName(style).hasSuffix("sheet")
    sketch.form.title = shown("title", of: alert.identity)
    sketch.form.message = shown("message", of: alert.identity)
    sketch.awaitsCallers = style.unknown?.origin != nil
    add(property("textFields", of: alert.identity), of: alert, to: &sketch)
    add(property("actions", of: alert.identity), of: alert, to: &sketch)
    if isReturned, sketch.form.buttons.isEmpty, alert.additions == .none {
      sketch.awaitsCallers = true
    }
    if asksCallers { sketch.awaitsCallers = true }
    sketch.form.buttons += Self.additions(to: sketch, alert.additions)
    return sketch
  }

  private static func additions(to sketch: Sketch, _ rule: MadeAlert.Additions) -> [Sketch.Form
    .Button]
  {
    let roles = sketch.form.buttons.map(\.role)
    let needsCancel =
      sketch.form.isSheet
      ? roles.isEmpty || rule == .dismissalAndCancel
      : roles.contains(.destructive) && rule == .dismissalAndCancel
    guard rule != .none, !roles.contains(.cancel) else { return [] }
    if needsCancel {
      return [Sketch.Form.Button(title: .system("cancel"), role: .cancel, isImplicit: true)]
    }
    return roles.isEmpty ? [Sketch.Form.Button(title: .system("ok"), isImplicit: true)] : []
  }

  /// Takes the buttons and fields out of lists, builders and the app's own views.
  private func add(_ content: Value, of alert: MadeAlert, to sketch: inout Sketch) {
    var inner: [Value] = []
    let value = resolve(content)
    switch value {
    case .list(let items): inner = items
    case .closure, .function: inner = [apply(value, to: [])]
    case .instance(let identity, "UIAlertAction"): addButton(identity, of: alert, to: &sketch)
    case .instance(let identity, "UITextField"):
      let isSecure = ["isSecureTextEntry", "secureTextEntry"].contains {
        flag($0, of: identity) == true
      }
      let text = shown("text", of: identity)
      sketch.form.fields.append(
        Sketch.Form.Field(
          placeholder: shown("placeholder", of: identity), text: text, isSecure: isSecure))
    case .instance(let identity, let type):
      guard let body = index.declarations(named: "body", of: type).first else {
        return addUnread(named: "", to: &sketch)
      }
      inner = [read(body, of: value, as: identity.then("body"), .full)]
    case .symbol(let symbol):
      guard let button = alertButton(symbol) else {
        return addUnread(named: symbol.name, to: &sketch)
      }
      inner = [button]
    case .unknown(let unknown):
      addUnread(named: unknown.path.last ?? "", to: &sketch)
      sketch.awaitsCallers = sketch.awaitsCallers || unknown.origin != nil
    default: break
    }
    for item in inner where sketch.form.buttons.count + sketch.form.fields.count < ScanLimits.items
    {
      bounded { add(item, of: alert, to: &sketch) }
    }
  }

  /// A library's `.ok` and `.cancel` are taken at their word.
  private func addUnread(named name: String, to sketch: inout Sketch) {
    sketch.hasUnreadButtons = true
    guard name == "ok" || name == "cancel" else { return }
    sketch.form.buttons.append(
      Sketch.Form.Button(title: .system(name), role: name == "ok" ? .default : .cancel))
  }

  private func addButton(_ identity: Identity, of alert: MadeAlert, to sketch: inout Sketch) {
    let style = resolve(property("style", of: identity))
    let role =
      Button.Role.allCases.first { constantName(style).hasSuffix($0.rawValue) } ?? .default
    let title = shown("title", of: identity) ?? (role == .cancel ? .system("cancel") : nil)
    let origins = [title?.runTime?.origin, style.unknown?.origin]
    if origins.contains(.parameter) || origins.contains(.partOfParameter) {
      sketch.awaitsCallers = true
    }
    let isPreferred =
      resolve(property("preferredAction", of: alert.identity)).identity == identity
      || flag("isPreferred", of: identity) == true
    guard let title else { return }
    sketch.form.buttons.append(
      Sketch.Form.Button(
        title: title, role: role, isPreferred: isPreferred,
        isEnabled: (flag("isEnabled", of: identity) ?? flag("enabled", of: identity)) != false))
  }

  private func property(_ name: String, of owner: Identity) -> Value {
    properties[owner.then(name)] ?? .null
  }

  private func flag(_ name: String, of owner: Identity) -> Bool? {
    if case .bool(let truth) = property(name, of: owner) { truth } else { nil }
  }

  private func shown(_ name: String, of owner: Identity) -> Phrase? {
    phrase(property(name, of: owner)).flatMap {
      $0.literal?.allSatisfy(\.isWhitespace) == true ? nil : $0
    }
  }

  /// In lower case: `.cancel`, `UIAlertAction.Style.cancel` and `UIAlertActionStyleCancel` end alike.
  private func constantName(_ value: Value) -> String {
    switch value {
    case .symbol(let symbol): symbol.name.lowercased()
    case .type(let name): name.lowercased()
    case .unknown(let unknown): unknown.path.last?.lowercased() ?? ""
    default: ""
    }
  }
}
