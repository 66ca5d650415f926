/// How one type is read from a spec, written back, and described to editors. Declaring the three
/// together keeps them from drifting apart.
struct Coding<Value> {
  /// Given the value so far, where there is one, for a mapping to be merged into.
  var read: (Node, _ current: Value?, SpecContext) throws -> Value
  /// `nil` leaves the key out.
  var write: (Value) -> Node? = { _ in nil }
  var schema: (SchemaDefinitions) -> Node

  func callAsFunction(_ node: Node, over current: Value? = nil, in context: SpecContext) throws
    -> Value
  {
    do {
      return try read(node, current, context)
    } catch {
      throw AlertShotError(error, at: node.location)
    }
  }

  func map<Other>(
    _ convert: @escaping (Value) throws -> Other, back: @escaping (Other) -> Value? = { _ in nil }
  )
    -> Coding<Other>
  {
    Coding<Other>(
      read: { node, current, context in
        try convert(self(node, over: current.flatMap(back), in: context))
      },
      write: { back($0).flatMap(write) }, schema: schema)
  }

  /// The same coding, which also runs `check` on what it reads.
  func checked(by check: @escaping (Value) throws -> Void) -> Coding {
    afterReading { value, _, _ in try check(value) }
  }

  /// The same coding, whose values are read in another way.
  func reading(_ read: @escaping (Node, _ current: Value?, SpecContext) throws -> Value) -> Coding {
    Coding(read: read, write: write, schema: schema)
  }

  /// The same coding, which says `cure` of a mapping that has none of `keys` or, with `isExclusive`,
  /// several.
  func requiring(_ keys: [String], isExclusive: Bool = false, cure: String) -> Coding {
    let choices = keys.map { Node.requiring($0) }
    return constrained(
      keys.count == 1 ? choices[0] : [isExclusive ? "oneOf" : "anyOf": .array(choices)]
    )
    .afterReading { _, node, _ in
      let count = keys.count { node.member($0) != nil }
      guard count == 1 || (count > 1 && !isExclusive) else { throw AlertShotError(cure) }
    }
  }

  /// The same coding, which shows `body` each value that it has read.
  func afterReading(_ body: @escaping (Value, Node, SpecContext) throws -> Void) -> Coding {
    reading { node, current, context in
      let value = try read(node, current, context)
      try body(value, node, context)
      return value
    }
  }

  /// The same coding, with a scalar read by `short`.
  func orScalar(_ short: Coding) -> Coding { or(short) { $0.members == nil && $0.items == nil } }

  /// These names, or the path of a file. `contents` is given its stem, and reads it.
  func orFile(_ contents: @escaping (_ stem: String) -> Coding) -> Coding {
    Coding(
      read: { node, _, context in
        guard let text = node.text, context.isPath(text) else { return try self(node, in: context) }
        return try context.include(text) { try contents($1)($0, in: context) }
      }, schema: { .anyOf(schema($0), ["type": "string", "pattern": "\\.(ya?ml|json)$"]) })
  }

  /// The same coding, with a list read by `list`.
  func orList(_ list: Coding) -> Coding { or(list) { $0.items != nil } }

  /// The same coding, which says `cure` of a node that has a shape it cannot take.
  func refusing(_ cure: String, when isWrong: @escaping (Node) -> Bool) -> Coding {
    reading { node, current, context in
      if isWrong(node) { throw AlertShotError(cure) }
      return try read(node, current, context)
    }
  }

  /// The same coding, whose schema has these further keywords for what the reader demands.
  func constrained(_ keywords: Node) -> Coding {
    Coding(read: read, write: write) { schema($0) + keywords }
  }

  /// The same coding, under a name in the schema. A coding that holds itself needs one.
  func named(_ name: String) -> Coding {
    Coding(read: read, write: write) { $0.reference(to: name, define: schema) }
  }

  /// A list. One item alone counts as a list of one.
  var list: Coding<[Value]> {
    Coding<[Value]>(
      read: { node, _, context in try (node.items ?? [node]).map { try self($0, in: context) } },
      write: { .array($0.compactMap(write)) },
      schema: { .anyOf(["type": "array", "items": schema($0)], schema($0)) })
  }

  /// A list, for which one item alone cannot stand.
  var strictList: Coding<[Value]> {
    var coding = list
    coding.schema = { ["type": "array", "items": schema($0)] }
    return coding
  }

  /// Nothing, or `none` where that is not a value itself, gives `nil`.
  var optional: Coding<Value?> {
    Coding<Value?>(
      read: { node, current, context in
        if case .empty = node.value { return nil }
        do {
          return try self(node, over: current ?? nil, in: context)
        } catch _ where ["none", "null", "~"].contains(node.text?.lowercased()) {
          return nil
        }
      }, write: { $0.flatMap(write) },
      schema: { .anyOf(schema($0), ["enum": .array([.null, "none"])]) })
  }

  private func or(_ other: Coding, when applies: @escaping (Node) -> Bool) -> Coding {
    Coding(
      read: { try (applies($0) ? other : self)($0, over: $1, in: $2) },
      write: { other.write($0) ?? write($0) }, schema: { .anyOf(other.schema($0), schema($0)) })
  }
}

extension Coding<(node: Node, context: SpecContext)> {
  /// Hands the node on, for a key that decides later how to read it.
  static func unread(schema: @escaping (SchemaDefinitions) -> Node) -> Coding {
    Coding(read: { node, _, context in (node, context) }, schema: schema)
  }
}

/// The named parts of a JSON Schema, collected while it is built.
final class SchemaDefinitions {
  /// The names of the lint rules.
  let rules: [String]
  private(set) var schemas: [(key: String, value: Node)] = []

  init(rules: [String]) {
    self.rules = rules
  }

  func reference(to name: String, define: (SchemaDefinitions) -> Node) -> Node {
    if !schemas.contains(where: { $0.key == name }) {
      let index = schemas.count
      schemas.append((name, .null))
      let schema = define(self)
      schemas[index].value = schema
    }
    return ["$ref": "#/$defs/\(name)"]
  }
}

extension Node {
  static func anyOf(_ choices: Node...) -> Node { ["anyOf": .array(choices)] }

  /// The keywords for a mapping that has all of `keys`.
  static func requiring(_ keys: String...) -> Node { ["required": .array(keys.map(Node.string))] }
}
