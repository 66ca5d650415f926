import AlertShotCore
import AlertShotDocuments

/// The found alerts as a spec. Its paths are as the user gave the folder.
extension Scan {
  /// What `scan` prints.
  package var yaml: String {
    // Whatever reads the spec must know that it is not the whole app.
    let unread = diagnostics.filter { $0.rule == .unreadableSource }.map { finding -> JSON in
      let place = finding.location.map { FileLocation(file: $0.file, line: $0.line).description }
      return ["source": place.map(JSON.string), "reason": .string(finding.message)]
    }
    let head: JSON = [
      "style": "ios26", "strings": strings,
      "app": prompts.isEmpty ? nil : appName.map(JSON.string),
      "unreadable": unread.isEmpty ? nil : .array(unread),
    ]
    let comments = alerts.map(Self.comment) + prompts.map(\.usage.key)
    let items = zip(entries, comments).map { entry, comment in
      // A file's name could otherwise end the comment.
      "  # " + JSON.quoted("\(entry.location), \(comment)").dropFirst().dropLast() + "\n"
        + Document.yaml(.array([entry.value])).split(separator: "\n").map { "  \($0)\n" }.joined()
    }
    return Document.yaml(head) + (items.isEmpty ? "alerts: []\n" : "alerts:\n" + items.joined())
  }

  /// The value of a spec's `strings`, if the app has a catalogue.
  package var strings: JSON? { hasGivenCatalogues ? nil : mainTable.map { strings([$0]) } }

  /// Whether the top level's `strings` has the table.
  private func isInherited(_ table: Catalogues.Table) -> Bool {
    hasGivenCatalogues ? table.isGiven : table.folder == mainTable?.folder
  }

  /// The items of a spec's `alerts`, each with its place in the source and its texts' faults.
  package var entries: [(value: JSON, location: FileLocation, faults: [Diagnostic])] {
    alerts.map { (entry($0), location(of: $0), $0.faults.map(placed)) }
      + prompts.map { (entry($0), location(of: $0), $0.faults.map(placed)) }
  }

  private func location(of prompt: FoundPrompt) -> FileLocation {
    FileLocation(file: ProjectFiles.path(prompt.usage.file, in: root), line: prompt.usage.line)
  }

  private func location(of alert: FoundAlert) -> FileLocation {
    FileLocation(file: ProjectFiles.path(alert.file, in: root), line: alert.line)
  }

  private static func comment(on alert: FoundAlert) -> String {
    let names = alert.form.texts.flatMap(\.parts).compactMap(\.sampleName).map {
      $0.isEmpty ? "a value" : $0
    }
    return alert.form.api
      + (names.isEmpty ? "" : "; samples stand for " + names.distinct.joined(separator: ", "))
  }

  private func entry(_ prompt: FoundPrompt) -> JSON {
    func text(_ key: String, default words: String) -> JSON {
      guard let table = prompt.table else { return .string(words) }
      return ["key": .string(key), "table": .string(table.name), "default": .string(words)]
    }
    let tables = [mainTable, prompt.table].compactMap { $0 }
    return [
      "name": .string(prompt.name), "source": .string(location(of: prompt).description),
      "strings": tables.allSatisfy(isInherited) ? nil : strings(tables),
      "permission": .string(prompt.permission),
      "app": prompt.translatesName ? text(FoundPrompt.nameKey, default: appName ?? "App") : nil,
      "message": text(prompt.usage.key, default: prompt.words),
    ]
  }

  private func entry(_ alert: FoundAlert) -> JSON {
    let form = alert.form
    let tables = form.tables.distinct
    let ownStrings = tables.allSatisfy(isInherited) ? nil : strings(tables)
    // UIKit throws at a second button that cancels, but SwiftUI and a loop's one turn may give two.
    let cancel = form.buttons.lastIndex { $0.role == .cancel }
    let buttons = form.buttons.enumerated().map { number, button -> JSON in
      let isPlain = button.role == .default || (button.role == .cancel && number != cancel)
      return [
        "title": text(button.title), "role": isPlain ? nil : .string(button.role.rawValue),
        "preferred": button.isPreferred ? .bool(true) : nil,
        "enabled": button.isEnabled ? nil : .bool(false),
      ]
    }
    let fields = form.fields.map { field -> JSON in
      [
        "placeholder": field.placeholder.map(text), "text": field.text.map(text),
        "secure": field.isSecure ? .bool(true) : nil,
      ]
    }
    return [
      "name": .string(alert.name), "source": .string(location(of: alert).description),
      "strings": ownStrings, "kind": form.isSheet ? "sheet" : nil, "title": form.title.map(text),
      "message": form.message.map(text),
      "fields": fields.isEmpty || form.isSheet ? nil : .array(fields),
      "buttons": buttons.isEmpty ? nil : .array(buttons),
    ]
  }

  private func strings(_ tables: [Catalogues.Table]) -> JSON {
    let items = tables.map { table -> JSON in
      [
        "path": .string(ProjectFiles.path(table.folder, in: root)), "table": .string(table.name),
      ]
    }
    return items.count == 1 ? items[0] : .array(items)
  }

  private func text(_ wording: Wording) -> JSON {
    switch wording {
    case .system(let word): return ["system": .string(word)]
    case .key(let key):
      let isMain =
        mainTable == nil
        ? key.tableName == Catalogues.defaultName
        : !hasGivenCatalogues && key.tableName == mainTable?.name
          && key.table?.folder == mainTable?.folder
      let lookUp: JSON = [
        "key": .string(key.key), "table": isMain ? nil : .string(key.tableName),
        "default": (key.defaultText ?? (key.table == nil ? key.key : nil)).map(JSON.string),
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
