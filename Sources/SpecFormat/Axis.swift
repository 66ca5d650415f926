/// One setting that may be a list: a value, a list of them, or `all`.
struct Axis<Value> {
  /// `nil` stands for `all`.
  var entries: [Value?] = []
  /// Whether its values are part of the file names.
  var isList = false
  var location: FileLocation?

  /// With `keepsNames`, a setting that was a list stays one, as when a flag narrows it.
  static func coding(_ value: Coding<Value>, keepsNames: Bool) -> Coding<Axis> {
    let entry = Coding<Value?>(
      read: { node, _, context in
        node.text?.lowercased() == "all" ? nil : try value(node, in: context)
      },
      schema: { .anyOf(["const": "all"], value.schema($0)) })
    return Coding(
      read: { node, current, context in
        if node.isBareList, let text = node.text, !context.isPath(text) {
          throw AlertShotError("a list needs brackets; write [\(text.prefix(60))]")
        }
        let entries = try entry.list(node, in: context)
        guard !entries.isEmpty else {
          throw AlertShotError("this list is empty; give a value, or remove the key")
        }
        let isList =
          node.items != nil || entries.contains { $0 == nil }
          || (keepsNames && current?.isList == true)
        return Axis(entries: entries, isList: isList, location: node.location)
      }, write: { $0.entries.count == 1 ? $0.entries[0].flatMap(value.write) : nil },
      schema: entry.list.constrained(["minItems": .int(1)]).schema)
  }

  /// Gives a single value to `setting`, or else returns the list. A name that comes twice counts once.
  func resolve(
    into setting: inout Value, all: @autoclosure () throws -> [Value], name: (Value) -> String?
  ) throws -> [Value] {
    var seen: Set<String> = []
    let values = try entries.flatMap { try $0.map { [$0] } ?? all() }.filter {
      name($0).map { seen.insert($0).inserted } ?? true
    }
    if !isList, let only = values.first { setting = only }
    return isList ? values : []
  }
}

extension Axis where Value: CaseIterable & RawRepresentable, Value.RawValue == String {
  func resolve(into setting: inout Value) throws -> [Value] {
    try resolve(into: &setting, all: Array(Value.allCases), name: \.rawValue)
  }
}
