/// A value in a YAML or JSON file, with its place if it was read from one. A scalar stays text until
/// a reader knows what type its key needs.
package struct Node: Sendable {
  package struct Member: Sendable {
    package var key: String
    package var keyLocation: FileLocation
    package var value: Node

    package init(key: String, keyLocation: FileLocation = .nowhere, value: Node) {
      self.key = key
      self.keyLocation = keyLocation
      self.value = value
    }
  }

  package enum Content: Sendable {
    /// Nothing after a key, or JSON's `null`. YAML's bare `null` and `~` are scalars.
    case empty
    /// `isPlain` is false for quoted and block scalars.
    case scalar(String, isPlain: Bool)
    case sequence([Node])
    /// In file order, with merge keys applied and no key twice.
    case mapping([Member])
  }

  package var value: Content
  package var location: FileLocation

  package init(_ value: Content, at location: FileLocation = .nowhere) {
    self.value = value
    self.location = location
  }

  package var text: String? { if case .scalar(let text, _) = value { text } else { nil } }
  package var items: [Node]? { if case .sequence(let items) = value { items } else { nil } }
  package var members: [Member]? { if case .mapping(let all) = value { all } else { nil } }

  package subscript(key: String) -> Node? { members?.first { $0.key == key }?.value }

  package func error(_ message: String) -> AlertShotError { AlertShotError(message, at: location) }

  /// The same value, as if all of it had been read at one place.
  package func located(at location: FileLocation) -> Node {
    let items = items.map { Content.sequence($0.map { $0.located(at: location) }) }
    let members = members?.map {
      Member(key: $0.key, keyLocation: location, value: $0.value.located(at: location))
    }
    return Node(items ?? members.map(Content.mapping) ?? value, at: location)
  }
}
