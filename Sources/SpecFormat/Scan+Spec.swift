extension Scan {
  /// The found alerts as a spec, which is what `scan` prints. Its paths are as the user gave the folder.
  package var yaml: String {
    let blank = AlertDraft(name: "")
    // Only these keys can differ from their defaults, and the rest would take long to write.
    let names = [
      "name", "source", "custom", "only", "style", "strings", "permission", "app", "kind",
      "popover",
      "title", "message", "fields", "buttons",
    ]
    let all = AlertDraft.keys
    let coding = Coding.record(
      "an alert", blank, names.flatMap { name in all.filter { $0.name == name } }
    ).omitting(blank)
    var top = AlertDraft(name: "", in: self)
    top.styles = Axis(entries: [.ios26])
    if !alerts.contains(where: { $0.permission != nil }) { top.app = nil }
    // Whatever reads the spec must know that it is not the whole app.
    let unread = facts.filter { $0.unreadReason != nil }
    let head =
      (coding.write(top) ?? [:]) + [
        "unreadable": unread.isEmpty ? nil : Coding<[SourceFact]>.unreadable.write(unread)
      ]
    let others = Dictionary(alerts.compactMap { $0.sameAs.map { ($0, 1) } }, uniquingKeysWith: +)
    let items = alerts.filter { $0.sameAs == nil }.map { alert in
      let also = others[alert.name].map { "; also shown from \(counted($0, "other place"))" } ?? ""
      let lines = Document.yaml(.array([coding.write(blank.showing(alert)) ?? .null])).split(
        separator: "\n")
      // A file's name could otherwise end the comment.
      return "  # " + Node.quoted("\(alert.source), \(alert.comment)\(also)").dropFirst().dropLast()
        + "\n"
        + lines.map { "  \($0)\n" }.joined()
    }
    return Document.yaml(head) + (items.isEmpty ? "alerts: []\n" : "alerts:\n" + items.joined())
  }
}
