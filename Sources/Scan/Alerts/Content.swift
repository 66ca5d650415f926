/// The texts, buttons and fields in a value: a view, a builder's closure, UIKit's actions, or a list
/// of any of those.
struct Content {
  private static let screens: Set = [
    "List", "Form", "NavigationStack", "NavigationView", "NavigationSplitView", "TabView",
    "LazyVGrid",
    "LazyVStack", "Table",
  ]
  private static let drawings: Set = [
    "EmptyView", "Divider", "Spacer", "Image", "Color", "ProgressView",
  ]
  private static let roleWords = [
    "cancel": "cancel", "destructive": "delete", "confirm": "done", "close": "close",
  ]

  private(set) var texts: [Phrase] = []
  private(set) var buttons: [Sketch.Form.Button] = []
  private(set) var fields: [Sketch.Form.Field] = []
  private(set) var unread: [Unknown] = []
  /// Whether it has what only a whole screen would, such as a list.
  private(set) var isScreen = false
  /// Whether it has controls that no alert can show.
  private(set) var hasControls = false
  /// Whether a view in it has a background or a shape of its own.
  private(set) var isCard = false
  private let scope: Scope

  /// `data` is what a closure is given.
  init(of value: Value?, given data: Value? = nil, in scope: Scope) throws {
    self.scope = scope
    guard let value else { return }
    try add(value.function == nil ? value : built(value, data))
  }

  /// The words of a title, a message or a label; `nil` if there are none. A literal is a key.
  static func words(of value: Value?, given data: Value? = nil, in scope: Scope) throws -> Phrase? {
    guard let value, !value.isNone else { return nil }
    if case .implicit = value, value.term?.name != "init" {
      return try Localization.title(value, in: scope)
    }
    let content = try Content(of: value, given: data, in: scope)
    return
      (content.texts.first ?? content.unread.first.map { Phrase(.sample(Sample(unknown: $0))) })?
      .shown
  }

  private func built(_ closure: Value, _ data: Value?) throws -> Value {
    try Closures(scope).call(
      closure, with: data.map { [Argument(nil, $0)] } ?? [], builder: "ViewBuilder")
  }

  private mutating func add(_ value: Value) throws {
    isScreen = isScreen || texts.count > 8
    guard !isScreen else { return }
    try scope.interpreter.nested {
      switch value {
      case .array(let items, _): for item in items { try add(item) }
      case .function: try add(built(value, nil))
      case .literal, .text: texts.append(try Localization.title(value, in: scope))
      case .object(let object): try add(object)
      case .record:
        guard let body = Members(scope).property("body", of: value) else {
          return unread.append(Unknown(value.identity, .unsupported("it is no view")))
        }
        try add(Members(scope).value(of: body, in: value))
      case .external(let term), .implicit(let term): try add(term.chain, whole: value)
      case .unknown(let unknown): unread.append(unknown)
      default: break
      }
    }
  }

  private mutating func add(_ object: Object) throws {
    func flag(_ names: String...) -> Bool? {
      names.lazy.compactMap { object.fields[$0]?.bool }.first
    }
    func text(_ name: String) throws -> Phrase? {
      try object.fields[name].flatMap {
        $0.isNone ? nil : try Descriptions(scope).phrase(of: $0).shown
      }
    }
    if object.type == "UITextField" {
      let isSecure = flag("isSecureTextEntry", "secureTextEntry") == true
      return fields.append(
        .init(placeholder: try text("placeholder"), text: try text("text"), isSecure: isSecure))
    }
    let role = Self.role(object.fields["style"])
    if let style = object.fields["style"]?.unknown, style.function != nil { unread.append(style) }
    guard let title = try text("title") ?? (role == .cancel ? Phrase(.system("cancel")) : nil)
    else { return }
    buttons.append(
      .init(
        title: title, role: role, isPreferred: flag("isPreferred") == true,
        isEnabled: flag("isEnabled", "enabled") != false))
  }

  /// A view and its modifiers, or a static member such as `.cancel()`.
  private mutating func add(_ links: [Term], whole: Value) throws {
    let first = links[0]
    let count = buttons.count
    switch first.base {
    case nil, .type?: try add(first, whole: whole)
    case .unknown?, .object?:
      unread += whole.unknown.map { [isView(first.base) ? first.base?.unknown ?? $0 : $0] } ?? []
    case let base?: try add(base)
    }
    for link in links {
      if ["background", "glassEffect", "clipShape", "cornerRadius"].contains(link.name),
        first.madeType != "Button", first.madeType != "Image"
      {
        isCard = true
      }
      if link.name == "+", let other = try Self.words(of: link.arguments?.leading, in: scope) {
        texts.append(Phrase(joining: [texts.popLast() ?? Phrase(), other]))
      }
      if link.name == "keyboardShortcut", link.arguments?.leading?.constantName == "defaultAction",
        buttons.count > count
      {
        buttons[count].isPreferred = true
      }
    }
  }

  private func isView(_ value: Value?) -> Bool { ["View", "Text"].contains(value?.typeName) }

  private mutating func add(_ term: Term, whole: Value) throws {
    let arguments = term.arguments ?? []
    let trailing = arguments.trailing
    func words(_ value: Value?) throws -> Phrase? { try Self.words(of: value, in: scope) }
    let isBareInitializer = term.name == "init" && term.base == nil
    switch term.madeType?.lastName
      ?? (isBareInitializer
        ? (arguments["label"] ?? arguments["role"] ?? trailing == nil ? "Text" : "ButtonState")
        : "")
    {
    case "Text", "TextState", "Label":
      if let verbatim = arguments["verbatim"] {
        return texts.append(try Descriptions(scope).phrase(of: verbatim).meant)
      }
      guard let first = arguments["title"] ?? arguments.first?.value else { return }
      guard first.function == nil else { return try add(first) }
      if first.term?.madeType == "Image" { return }
      texts.append(
        try Localization.title(
          first, table: arguments["tableName"], bundle: arguments["bundle"], in: scope))
    case "Button", "Link", "ShareLink", "ButtonState":
      let isLabelTrailing = term.madeType != "Button" || arguments["action"] != nil
      let label = arguments.leading ?? arguments["label"] ?? (isLabelTrailing ? trailing : nil)
      let supplied =
        label == nil ? arguments["role"]?.constantName.flatMap { Self.roleWords[$0] } : nil
      guard let title = try words(label) ?? supplied.map({ Phrase(.system($0)) }) else { return }
      buttons.append(
        .init(title: title, role: supplied == "close" ? .cancel : Self.role(arguments["role"])))
    case "TextField", "SecureField":
      let placeholder = try words(
        arguments["prompt"] ?? arguments.leading ?? arguments["label"] ?? trailing)
      fields.append(
        .init(placeholder: placeholder, text: nil, isSecure: term.madeType == "SecureField"))
    case "ForEach":
      guard let items = arguments.first?.value, let content = arguments["content"] ?? trailing
      else { return }
      try Loops(scope).each(of: items) {
        try add(built(content, $0))
        return true
      }
    case "AnyView": try arguments.leading.map { try add($0) }
    case "ProgressView": texts += try words(arguments.leading).map { [$0] } ?? []
    case "": try addMember(term, whole: whole)
    case "Toggle", "Picker", "Menu", "NavigationLink": hasControls = true
    case let type where Self.screens.contains(type): isScreen = true
    case let type:
      if let content = arguments["content"] ?? trailing, content.function != nil {
        return try add(content)
      }
      if !Self.drawings.contains(type) { unread.append(term.unknown) }
    }
  }

  /// `.default(…)`, `.cancel()` and `.destructive(…)`, as `Alert` and its imitators write their buttons.
  private mutating func addMember(_ term: Term, whole: Value) throws {
    let role = Button.Role(rawValue: term.name)
    let label = term.arguments?.leading.flatMap { $0.function == nil ? $0 : nil }
    if let role, let title = try Self.words(of: label, in: scope) {
      return buttons.append(.init(title: title, role: role))
    }
    guard role == .cancel || term.name == "ok" else {
      let sample = try Descriptions(scope).phrase(of: whole)
      let isWords =
        AppleTypes.isText(whole.typeName)
        || term.base?.constantName.map { !["Color", "UIAlertAction", "Alert.Button"].contains($0) }
          == true
      return isWords ? texts.append(sample) : unread.append(term.unknown)
    }
    // A library's `.ok` and `.cancel` are taken at their word.
    if term.base?.constantName == "UIAlertAction" { unread.append(term.unknown) }
    buttons.append(.init(title: Phrase(.system(term.name)), role: role ?? .default))
  }

  /// `.cancel`, `UIAlertAction.Style.cancel` and `UIAlertActionStyleCancel` end alike.
  static func role(_ value: Value?) -> Button.Role {
    let name = value?.constantName?.lowercased() ?? ""
    return Button.Role.allCases.first { name.hasSuffix($0.rawValue) } ?? .default
  }
}
