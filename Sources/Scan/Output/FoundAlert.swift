/// One alert of the app, with its keys matched to the catalogues.
struct FoundAlert: Sendable {
  var name = ""
  /// From the folder scanned.
  var file: String
  var line: Int
  var form: AlertForm<Wording>
  /// What is odd about its texts.
  var facts: [SourceFact] = []
}

/// What an alert shows. `Words` is a text before the catalogues are opened, or after.
struct AlertForm<Words: Hashable & Sendable>: Hashable, Sendable {
  struct Button: Hashable, Sendable {
    var title: Words
    var role = AlertShotModel.Button.Role.default
    var isPreferred = false
    var isEnabled = true
    /// iOS adds it by itself.
    var isImplicit = false
  }

  struct Field: Hashable, Sendable {
    var placeholder: Words?
    var text: Words?
    var isSecure: Bool
  }

  /// The name of the call that makes it.
  var api: String
  var isSheet = false
  var title: Words?
  var message: Words?
  var buttons: [Button] = []
  var fields: [Field] = []

  var texts: [Words] {
    ([title, message] + buttons.map(\.title) + fields.flatMap { [$0.placeholder, $0.text] })
      .compactMap { $0 }
  }

  /// The same, with `hide` applied to what is typed in each secure field.
  func hidingSecrets(_ hide: (Words) -> Words?) -> Self {
    var form = self
    for index in fields.indices where fields[index].isSecure {
      form.fields[index].text = fields[index].text.flatMap(hide)
    }
    return form
  }

  func map<Other>(_ change: (Words) -> Other) -> AlertForm<Other> {
    AlertForm<Other>(
      api: api, isSheet: isSheet, title: title.map(change), message: message.map(change),
      buttons: buttons.map {
        .init(
          title: change($0.title), role: $0.role, isPreferred: $0.isPreferred,
          isEnabled: $0.isEnabled,
          isImplicit: $0.isImplicit)
      },
      fields: fields.map {
        .init(
          placeholder: $0.placeholder.map(change), text: $0.text.map(change), isSecure: $0.isSecure)
      })
  }
}
