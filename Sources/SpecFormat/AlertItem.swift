/// One alert of a spec, before it is read.
struct AlertItem {
  /// What a scan found, with paths that start from the working folder.
  var found: Node?
  /// What the spec's `alerts` say.
  var written: Node?
  /// What the scan noticed in the found alert's texts.
  var facts: [SourceFact] = []
  /// For an item that has the name of none of them, the names of the found alerts.
  var otherNames: [String]?

  static var coding: Coding<AlertDraft> {
    .record("an alert", AlertDraft(name: ""), AlertDraft.keys).constrained(.requiring("name"))
  }

  /// The found alerts, each with the item of `alerts` that has its name, and then the other items.
  static func merging(_ written: [Node], into scan: Scan?) -> [AlertItem] {
    var items = (scan?.entries ?? []).map {
      AlertItem(found: $0.value.located(at: $0.location), facts: $0.facts)
    }
    let places = Dictionary(zip(scan?.names ?? [], items.indices)) { first, _ in first }
    for node in written {
      if let place = node.member("name")?.text.flatMap({ places[$0] }), items[place].written == nil
      {
        items[place].written = node
      } else {
        items.append(AlertItem(written: node, otherNames: scan?.names))
      }
    }
    return items
  }

  func read(over top: AlertDraft, in context: SpecContext) throws -> AlertDraft {
    let coding = Self.coding
    var draft = top
    if let found {
      draft = try context.starting(from: ".") { try coding(found, over: top, in: context) }
    }
    guard let written else { return draft }
    draft = try coding(written, over: draft, in: context)
    guard let name = written.member("name") else {
      throw written.error("each of 'alerts' needs a name; add 'name'")
    }
    let saysWhatItShows = ["title", "message", "content", "buttons", "banner", "permission"]
      .contains {
        written.member($0) != nil
      }
    if let otherNames, !saysWhatItShows {
      let cure = Suggestion.nearest(to: draft.name, in: otherNames).map { "did you mean '\($0)'?" }
      throw name.error(
        "the scan found no alert named '\(draft.name.prefix(120))'; "
          + (cure ?? "'alertshot scan' prints the names"))
    }
    return draft
  }
}
