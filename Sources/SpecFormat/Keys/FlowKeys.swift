/// One step of a spec's `flow`, in which an alert is still only a name.
enum WrittenStep: Sendable {
  case show(String, at: FileLocation)
  case other(Flow.Step)
}

extension Coding<[WrittenStep]> {
  static var flow: Coding {
    Coding<WrittenStep>.step.strictList.constrained(["minItems": .int(1)])
      .checked { try Limits.steps.check($0.count) }
      .refusing("'flow' needs a list of steps; start with '- show:' and an alert's name") {
        $0.items?.isEmpty != false
      }
  }
}

extension Coding<WrittenStep> {
  /// A mapping of one key.
  fileprivate static var step: Coding {
    typealias Draft = (name: String, action: Flow.Step.Action?)
    let keys: [Key<Draft>] = [
      Key("show", \.name, .string, "The name of an alert, which arrives."),
      Key("wait", .number(0...Limits.seconds, .seconds), "Seconds in which nothing happens.") {
        $0.action = .wait($1)
      },
      Key("type", .text, "Words for the next field.") { $0.action = .type($1) },
      Key("tap", .elementName, "A button or a field: its words, its key or its role.") {
        $0.action = .tap($1.text)
      },
      Key("background", .background, "The screen from here on.") { $0.action = .background($1) },
    ]
    let mapping = Coding<Draft>.record("a step", ("", nil), keys)
      .requiring(
        keys.map(\.name), isExclusive: true,
        cure: "a step does one thing; start each key with a '-' of its own")
    return Coding(
      read: { node, _, context in
        let draft = try mapping(node, in: context)
        let place = node.children[0].location
        return draft.action.map { .other(Flow.Step($0, at: place)) } ?? .show(draft.name, at: place)
      }, schema: mapping.schema)
  }
}
