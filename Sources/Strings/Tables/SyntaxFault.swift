/// A place where Foundation reads a catalogue otherwise than it looks.
package struct SyntaxFault: Sendable {
  package enum Effect: Equatable, Sendable {
    /// The text of one key comes out differently.
    case misreads(key: String)
    case loses(keys: Set<String>)
    case losesFile
    /// A locale has a name that no phone asks for.
    case losesLocale
  }

  package var error: AlertShotError
  package var effect: Effect

  var lostKeys: Set<String> { if case .loses(let keys) = effect { keys } else { [] } }

  package func loses(_ key: String) -> Bool { effect == .losesFile || lostKeys.contains(key) }
}
