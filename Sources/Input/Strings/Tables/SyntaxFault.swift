import AlertShotCore

/// A place where Foundation reads a catalogue otherwise than it looks.
struct SyntaxFault: Sendable {
  enum Effect: Equatable {
    /// The text of one key comes out differently.
    case misreads(key: String)
    case loses(keys: Set<String>)
    case losesFile
    /// A locale has a name that no phone asks for.
    case losesLocale
  }

  var error: AlertShotError
  var effect: Effect

  var lostKeys: Set<String> { if case .loses(let keys) = effect { keys } else { [] } }

  func loses(_ key: String) -> Bool { effect == .losesFile || lostKeys.contains(key) }
}
