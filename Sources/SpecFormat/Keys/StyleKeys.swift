extension Coding<Style> {
  /// A built-in's name, a file, or a mapping.
  static var style: Coding {
    let scalar = choice("style", Style.all.map { ($0.name, $0) }).orFile {
      mapping(defaultName: $0)
    }
    return mapping(defaultName: "custom").orScalar(scalar).named("style")
  }

  /// The same, but a built-in style is written by its name.
  static var styleByName: Coding {
    var coding = style
    coding.write = { Style.all.contains($0) ? .string($0.name) : style.write($0) }
    return coding
  }

  /// The top-level values change both the alert and the sheet; those under `sheet` change the
  /// sheet alone. With no `extends`, they start from `Design`'s defaults.
  private static func mapping(defaultName: String) -> Coding {
    let designKeys = Coding<Design>.keys
    let design = Coding<Design>.record("a style's 'sheet'", Design(), designKeys)
    let keys: [Key<Style>] =
      [
        Key("extends", style, "The style to start from: a built-in or a file.") {
          $0.alert = $1.alert
          $0.sheet = $1.sheet
        },
        Key("name", \.name, .string, "The name in file names."),
      ] + designKeys.map { $0.inside(\.alert) } + [
        Key("sheet", design, "Changes for 'kind: sheet'.") { _, _ in }
      ]
    let record = record("a style", Style(name: defaultName, alert: Design()), keys)
    return Coding(
      read: { wrapped, _, context in
        let node = wrapped.unwrapped("style")
        var style = try record(node, in: context)
        let names = designKeys.map(\.name)
        let shared = node.members?.filter { Suggestion.match($0.key, in: names) != nil } ?? []
        style.sheet = try style.sheet.map {
          try design(Node(.mapping(shared), at: node.location), over: $0, in: context)
        }
        if let own = node.member("sheet") {
          style.sheet = try design(own, over: style[.sheet], in: context)
        }
        return style
      },
      write: { style in
        guard let alert = design.write(style.alert), let blank = design.write(Design()) else {
          return nil
        }
        return ["name": .string(style.name)] + alert.changes(from: blank, keepsEqual: true)
          + ["sheet": style.sheet.flatMap(design.write)?.changes(from: alert)]
      }, schema: record.schema)
  }
}

extension Node {
  /// What to merge into `base` to get this value: a member that only `base` has becomes null.
  fileprivate func changes(from base: Node, keepsEqual: Bool = false) -> Node {
    guard let members, let old = base.members else { return self }
    let changed = members.compactMap { member -> (key: String, value: Node)? in
      let (key, value) = (member.key, member.value)
      guard let before = old.first(where: { $0.key == key })?.value else { return (key, value) }
      if !keepsEqual, before.compactText() == value.compactText() { return nil }
      // An overlay is replaced whole.
      return (key, key == "overlay" ? value : value.changes(from: before, keepsEqual: keepsEqual))
    }
    return .object(
      changed
        + old.filter { gone in !members.contains { $0.key == gone.key } }.map { ($0.key, .null) })
  }
}
