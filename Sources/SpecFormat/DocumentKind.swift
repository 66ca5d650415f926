/// What a YAML or JSON file in a folder is. This is the one place that decides.
package enum DocumentKind {
  case spec
  /// A style or a transition that specs refer to, a JSON Schema, or a baseline.
  case supporting
  /// It has few of a spec's keys. Among specs it is a faulty one; in an app it is another tool's.
  case unknown

  package init(_ root: Node, in folder: String, catalogues: CatalogueCache) {
    let context = SpecContext(folder: folder, catalogues: catalogues)
    let isPart = ["extends", "preset", "from", "present"].contains { root.member($0) != nil }
    if root["$schema"]?.text?.contains("//json-schema.org/") == true
      || root["format"]?.text == "alertshot-baseline"
      || isPart
        && ((try? Coding<Transition>.transition(root, in: context)) != nil
          || (try? Coding<Style>.style(root, in: context)) != nil)
    {
      self = .supporting
      return
    }
    let names = AlertDraft.keys.map(\.name) + ["alerts", "flow", "scan", "version"]
    let keys = (root.members ?? []).map(\.key)
    // A mistyped key counts too, or its spec would be passed over because of the mistake.
    let known = keys.compactMap { Suggestion.nearest(to: $0, in: names, edits: 1) }
    let isSpec =
      known.count * 2 >= keys.count
      && !Set(known).isSubset(of: ["name", "app", "strings", "version"])
    self = isSpec ? .spec : .unknown
  }
}
