/// Something that a scan noticed in an app, for the lint rules to judge.
package struct SourceFact: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    /// A file or a place whose alerts may be missing.
    case unread(reason: String)
    /// An alert that was found, but not made out in full.
    case unresolved(reason: String)
    /// Words that are shown without being looked up.
    case literal(String)
    /// A usage description that no table translates.
    case untranslatedUsage(key: String)
    case missingKey(String, table: String, cause: MissingKeyCause?)
    /// A call whose arguments do not fit its text. `key` is `nil` for a literal.
    case misformatted(key: String?, reason: String)
    /// An optional value in a string's interpolation.
    case optionalText(name: String)
    /// `code` tells the call from the others of its file, wherever it moves to.
    case misbuilt(Fault, code: String)
    /// A call that asks for access, and the usage description that the app lacks for it.
    case undescribedAccess(call: String, key: String)
    /// The app looks up these keys and has no catalogue. `nearby` is one just outside its folder.
    case noCatalogue(keys: [String], nearby: String?)
  }

  /// A mistake in how the code puts an alert together.
  package enum Fault: Hashable, Sendable {
    case twoCancels, fieldInSheet, noAnchor, noButton, onlyDestructive, cancelWithoutRole
  }

  package enum MissingKeyCause: Hashable, Sendable {
    /// The table has this key, which is much like it.
    case nearest(String)
    /// This table has it, and is not the one that the call names.
    case elsewhere(String)
    /// Values are put into it before it is looked up.
    case interpolated
  }

  package var kind: Kind
  package var location: FileLocation?

  package init(_ kind: Kind, at location: FileLocation?) {
    self.kind = kind
    self.location = location
  }

  package var unreadReason: String? { if case .unread(let reason) = kind { reason } else { nil } }

  /// Whether it belongs to the app as a whole, and to no one alert.
  package var isAboutApp: Bool {
    switch kind {
    case .noCatalogue, .undescribedAccess, .unread: true
    default: false
    }
  }
}
