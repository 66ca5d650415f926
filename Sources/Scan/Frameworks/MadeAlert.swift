/// The alert at the end of a route. Whichever framework made it, its parts are kept as the
/// properties of a `UIAlertController`, so that code which sets those needs nothing special.
struct MadeAlert {
  /// The buttons that iOS supplies where the code gives none.
  enum Additions {
    case none
    /// OK, if there is no button at all.
    case dismissal
    /// That, and Cancel beside a destructive button or in a sheet.
    case dismissalAndCancel
  }

  var identity: Identity
  /// The name of the call that made it, for reports.
  var api: String
  var additions: Additions
  /// Whether it is a library's call that only looks as if it shows an alert.
  var isGuess = false
}

/// The one place that knows which frameworks there are.
extension Evaluator {
  /// `nil` if the call makes no alert. `isDeclared` says that it is to the app's own function.
  func makeAlert(_ call: Call, on receiver: Value?, making type: String?, isDeclared: Bool)
    -> Value?
  {
    let name = type?.lastName ?? call.name
    let lineage = type.map(index.lineage) ?? []
    // Another module of the app may have its own `Alert`, which this call does not fit.
    let isOwn = isDeclared || type.flatMap { memberwise($0, call, as: call.identity) } != nil
    if let wrapper = wrappers.first(where: { $0.name == name }) {
      alert = described(call, by: wrapper)
    } else if !isDeclared, let made = uiKitAlert(call, lineage: lineage) {
      alert = made
      return .instance(made.identity, type: type ?? "UIAlertController")
    } else if !isOwn {
      alert =
        swiftUIAlert(call, named: type ?? name) ?? composableAlert(call, named: name)
        ?? (type.flatMap(index.type) == nil ? guessed(call, named: name) : nil)
    }
    // Only UIKit's alerts can be added to afterwards.
    isHalted = true
    return alert.map { .instance($0.identity, type: name) }
  }

  /// An instance of a type that is not the app's; `nil` if its meaning is not known.
  func frameworkInstance(of type: String, _ call: Call) -> Value? {
    if type.hasSuffix("Array"), call.arguments.isEmpty { return .list([]) }
    return text(made: type, by: call) ?? uiKitInstance(of: type, call) ?? swiftUIInstance(
      of: type, call)
      ?? composableInstance(of: type, call) ?? text(fromLibrary: type, call.unlabelled)
  }

  /// The result of a method that is not the app's; `nil` if its meaning is not known.
  func frameworkResult(of call: Call, on owner: Value) -> Value? {
    uiKitResult(of: call, on: owner) ?? swiftUIResult(of: call, on: owner) ?? text(
      from: call, on: owner)
      ?? standardResult(of: call, on: owner)
      ?? text(
        fromLibrary: call.name, [owner] + call.arguments.map(\.value),
        table: call["table"] ?? call["tableName"])
  }

  /// Sets the properties of something that a call makes, and gives its identity.
  @discardableResult
  func fill(_ identity: Identity, _ values: KeyValuePairs<String, Value?>) -> Identity {
    for (name, value) in values { properties[identity.then(name)] = value ?? .null }
    return identity
  }

  func button(_ call: Call, title: Value?, role: Value?) -> Value {
    .instance(fill(call.identity, ["title": title, "style": role]), type: "UIAlertAction")
  }

  func field(_ identity: Identity, placeholder: Value? = nil, isSecure: Bool = false) -> Value {
    fill(identity, ["placeholder": placeholder, "isSecureTextEntry": .bool(isSecure)])
    return .instance(identity, type: "UITextField")
  }
}

extension Value {
  static func constant(_ name: String) -> Value { .symbol(Symbol(name: name)) }
}
