/// The found alerts as a spec. Its paths are as the user gave the folder.
extension Scan {
  /// What `scan` prints.
  package var yaml: String {
    // Whatever reads the spec must know that it is not the whole app.
    let unread = facts.compactMap { fact -> Node? in
      let place = fact.location.map { FileLocation(file: $0.file, line: $0.line).description }
      return fact.unreadReason.map { ["source": place.map(Node.string), "reason": .string($0)] }
    }
    let head: Node = [
      "style": "ios26", "strings": strings,
      "app": prompts.isEmpty ? nil : appName.map(Node.string),
      "unreadable": unread.isEmpty ? nil : .array(unread),
    ]
    let comments = alerts.map(Self.comment) + prompts.map(\.usage.key)
    let items = zip(entries, comments).map { entry, comment in
      // A file's name could otherwise end the comment.
      "  # " + Node.quoted("\(entry.location), \(comment)").dropFirst().dropLast() + "\n"
        + Document.yaml(.array([entry.value])).split(separator: "\n").map { "  \($0)\n" }.joined()
    }
    return Document.yaml(head) + (items.isEmpty ? "alerts: []\n" : "alerts:\n" + items.joined())
  }

  /// The value of a spec's `strings`, if the app has a catalogue.
  package var strings: Node? { hasGivenCatalogues ? nil : mainTable.map { strings([$0]) } }

  /// Whether the top level's `strings` has the table.
  private func isInherited(_ table: Catalogues.Table) -> Bool {
    hasGivenCatalogues ? table.isGiven : table.folder == mainTable?.folder
  }

  /// The items of a spec's `alerts`, each with its place in the source and the facts about its texts.
  package var entries: [(value: Node, location: FileLocation, facts: [SourceFact])] {
    alerts.map { (entry($0), location($0.file, line: $0.line), $0.facts.map(placed)) }
      + prompts.map {
        (entry($0), location($0.usage.file, line: $0.usage.line), $0.facts.map(placed))
      }
  }

  private func location(_ file: String, line: Int?) -> FileLocation {
    FileLocation(file: ProjectFiles.path(file, in: root), line: line)
  }

  private static func comment(on alert: FoundAlert) -> String {
    let names = alert.form.texts.flatMap(\.parts).compactMap(\.sampleName).map {
      $0.isEmpty ? "a value" : $0
    }
    return alert.form.api
      + (names.isEmpty ? "" : "; samples stand for " + names.distinct.joined(separator: ", "))
  }

  private func entry(_ prompt: FoundPrompt) -> Node {
    func text(_ key: String, default words: String) -> Node {
      guard let table = prompt.table else { return .string(words) }
      return ["key": .string(key), "table": .string(table.name), "default": .string(words)]
    }
    let tables = [mainTable, prompt.table].compactMap { $0 }
    return [
      "name": .string(prompt.name),
      "source": .string(location(prompt.usage.file, line: prompt.usage.line).description),
      "strings": tables.allSatisfy(isInherited) ? nil : strings(tables),
      "permission": .string(prompt.permission),
      "app": prompt.translatesName ? text(FoundPrompt.nameKey, default: appName ?? "App") : nil,
      "message": text(prompt.usage.key, default: prompt.words),
    ]
  }

  private func entry(_ alert: FoundAlert) -> Node {
    let form = alert.form
    let tables = form.tables.distinct
    let ownStrings = tables.allSatisfy(isInherited) ? nil : strings(tables)
    // UIKit throws at a second button that cancels, but SwiftUI and a loop's one turn may give two.
    let cancel = form.buttons.lastIndex { $0.role == .cancel }
    let buttons = form.buttons.enumerated().map { number, button -> Node in
      let isPlain = button.role == .default || (button.role == .cancel && number != cancel)
      return [
        "title": text(button.title), "role": isPlain ? nil : .string(button.role.rawValue),
        "preferred": button.isPreferred ? .bool(true) : nil,
        "enabled": button.isEnabled ? nil : .bool(false),
      ]
    }
    let fields = form.fields.map { field -> Node in
      [
        "placeholder": field.placeholder.map(text), "text": field.text.map(text),
        "secure": field.isSecure ? .bool(true) : nil,
      ]
    }
    return [
      "name": .string(alert.name),
      "source": .string(location(alert.file, line: alert.line).description),
      "strings": ownStrings, "kind": form.isSheet ? "sheet" : nil, "title": form.title.map(text),
      "message": form.message.map(text),
      "fields": fields.isEmpty || form.isSheet ? nil : .array(fields),
      "buttons": buttons.isEmpty ? nil : .array(buttons),
    ]
  }

  private func strings(_ tables: [Catalogues.Table]) -> Node {
    let items = tables.map { table -> Node in
      [
        "path": .string(ProjectFiles.path(table.folder, in: root)), "table": .string(table.name),
      ]
    }
    return items.count == 1 ? items[0] : .array(items)
  }

  private func text(_ wording: Wording) -> Node {
    switch wording {
    case .system(let word): return ["system": .string(word)]
    case .key(let key):
      let isMain =
        mainTable == nil
        ? key.tableName == Catalogues.defaultName
        : !hasGivenCatalogues && key.tableName == mainTable?.name
          && key.table?.folder == mainTable?.folder
      let lookUp: Node = [
        "key": .string(key.key), "table": isMain ? nil : .string(key.tableName),
        "default": (key.defaultText ?? (key.table == nil ? key.key : nil)).map(Node.string),
        "args": key.arguments.isEmpty ? nil : .array(key.arguments.map { .string($0.words) }),
        "format": key.arguments.isEmpty ? nil : key.usesLocale ? "localized" : "plain",
        "markdown": key.hasMarks ? .bool(true) : nil,
      ]
      // The system's alerts drop the marks and show no styles, which is what a join does.
      return key.hasMarks ? ["join": .array([lookUp])] : lookUp
    case .joined(let pieces) where pieces.contains { $0.key != nil }:
      return ["join": .array(pieces.map(text))]
    default: return .string(wording.words)
    }
  }
}
