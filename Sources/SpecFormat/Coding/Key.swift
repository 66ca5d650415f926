/// One key of a mapping that is read into a `Root`.
struct Key<Root> {
  let name: String
  /// For editors.
  let help: String?
  let apply: (inout Root, Node, SpecContext) throws -> Void
  let write: (Root) -> Node?
  let schema: (SchemaDefinitions) -> Node
}

extension Key {
  /// The coding is made only when it is used, so a type may hold itself.
  init<Value>(
    _ name: String, _ path: WritableKeyPath<Root, Value>,
    _ coding: @autoclosure @escaping () -> Coding<Value>,
    _ help: String? = nil
  ) {
    self.init(name, coding(), help, get: { $0[keyPath: path] }, set: { $0[keyPath: path] = $1 })
  }

  init<Value>(
    _ name: String, optional path: WritableKeyPath<Root, Value?>,
    _ coding: @autoclosure @escaping () -> Coding<Value>, _ help: String? = nil
  ) {
    self.init(name, path, coding().optional, help)
  }

  init<Value>(
    _ name: String, _ coding: @autoclosure @escaping () -> Coding<Value>, _ help: String? = nil,
    get: @escaping (Root) -> Value? = { _ in nil },
    set: @escaping (inout Root, Value) throws -> Void
  ) {
    self.name = name
    self.help = help
    apply = { root, node, context in try set(&root, coding()(node, over: get(root), in: context)) }
    write = { get($0).flatMap(coding().write) }
    schema = { coding().schema($0) }
  }

  /// The same key as another way to say something, which is read and never written.
  var unwritten: Key {
    Key(name: name, help: help, apply: apply, write: { _ in nil }, schema: schema)
  }

  /// This key, for a value that holds a `Root` at `path`.
  func inside<Outer>(_ path: WritableKeyPath<Outer, Root>) -> Key<Outer> {
    Key<Outer>(
      name: name, help: help, apply: { try apply(&$0[keyPath: path], $1, $2) },
      write: { write($0[keyPath: path]) }, schema: schema)
  }
}

extension Coding {
  /// A mapping whose keys change the value so far, or else `blank`. Keys apply in the order in
  /// which they are declared, whatever their order in the file.
  static func record(
    _ noun: String, _ blank: @autoclosure @escaping () -> Value, _ keys: [Key<Value>]
  ) -> Coding {
    Coding(
      read: { node, current, context in
        var value = current ?? blank()
        let members = try node.members(of: noun, known: keys.map(\.name))
        for key in keys {
          guard let node = members[key.name] else { continue }
          do {
            try key.apply(&value, node, context)
          } catch {
            throw AlertShotError(error, at: node.location)
          }
        }
        return value
      },
      write: { value in .object(keys.compactMap { key in key.write(value).map { (key.name, $0) } })
      },
      schema: { definitions in
        let properties = keys.map {
          ($0.name, ["description": $0.help.map(Node.string)] + $0.schema(definitions))
        }
        return [
          "type": "object", "properties": .object(properties), "additionalProperties": .bool(false),
        ]
      })
  }

  /// The same coding, which writes only the keys that differ from those of `blank`.
  func omitting(_ blank: @autoclosure @escaping () -> Value) -> Coding {
    var coding = self
    coding.write = { value in
      guard let members = write(value)?.members else { return write(value) }
      let usual = write(blank())
      return .object(
        members.filter { usual?[$0.key]?.jsonText != $0.value.jsonText }.map { ($0.key, $0.value) })
    }
    return coding
  }

  /// The same coding, but what it reads replaces the value so far.
  var replacing: Coding {
    reading { node, _, context in try read(node, nil, context) }
  }
}

extension Node {
  /// The members under their proper names. A key may be spelled in any case, with any separator.
  func members(of noun: String, known: [String]) throws -> [String: Node] {
    guard let members else {
      throw error(
        "\(noun) needs a mapping here, with keys such as \(known.prefix(3).joined(separator: ", "))"
      )
    }
    var found: [String: Member] = [:]
    for member in members {
      guard
        let name = Suggestion.match(member.key, in: known)
          ?? Self.synonym(of: member.key, in: known)
      else {
        throw AlertShotError(
          "unknown key '\(member.key)' in \(noun); \(OtherNames.cure(for: member.key, in: known))",
          at: member.keyLocation)
      }
      if let first = found.updateValue(member, forKey: name) {
        throw AlertShotError(
          "the key '\(name)' is given twice, first at \(first.keyLocation); remove one",
          at: member.keyLocation)
      }
    }
    return found.mapValues(\.value)
  }

  /// The value of a key, however it is spelled.
  package func member(_ name: String) -> Node? { entry(name)?.value }
  package func keyLocation(_ name: String) -> FileLocation? { entry(name)?.keyLocation }

  private func entry(_ name: String) -> Member? {
    let wanted = Suggestion.folded(name)
    return members?.first {
      let key = Suggestion.folded($0.key)
      return key == wanted || Self.synonyms[key] == name
    }
  }

  /// Whether this is unquoted text with a comma, as when a list's brackets are forgotten.
  var isBareList: Bool {
    if case .scalar(let text, isPlain: true) = value { text.contains(",") } else { false }
  }

  /// Whether this is nothing, in any of the ways that YAML and JSON write it.
  package var isNull: Bool {
    switch value {
    case .empty: true
    case .scalar(let text, let isPlain): isPlain && ["null", "~"].contains(text)
    default: false
    }
  }

  /// What `show` prints holds its value under `key`. That form is read wherever the value is.
  func unwrapped(_ key: String) -> Node { members?.count == 1 ? member(key) ?? self : self }

  private static let synonyms = ["colour": "color", "alignment": "align"]

  private static func synonym(of key: String, in known: [String]) -> String? {
    synonyms[Suggestion.folded(key)].flatMap { known.contains($0) ? $0 : nil }
  }
}
