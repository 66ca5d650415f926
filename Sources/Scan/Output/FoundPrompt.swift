/// The prompt that iOS makes of one of the app's usage descriptions.
struct FoundPrompt: Sendable {
  static let nameKey = "CFBundleDisplayName"

  /// As a spec names it.
  let permission: String
  let usage: FoundPermission
  /// The description, with its build settings filled in.
  let words: String
  /// The table that translates it.
  let table: Catalogues.Table?
  /// Whether that table has the app's name too.
  let translatesName: Bool
  let facts: [SourceFact]

  var name: String { "permission." + permission.words.joined(separator: "-").lowercased() }

  /// A finding for each usage description whose prompt is not known.
  static func undrawn(in info: AppInfo) -> [SourceFact] {
    info.permissions.filter { $0.name == nil }.grouped(by: \.key).map { usages in
      let reason =
        "no prompt is drawn for \(usages[0].key), as iOS's words for it are not known; add an alert to the spec to see its text"
      return SourceFact(
        .unresolved(reason: reason), at: FileLocation(file: usages[0].file, line: usages[0].line))
    }
  }

  /// One for each permission that the app describes.
  static func all(in info: AppInfo, catalogues: Catalogues, isTranslated: Bool) -> [FoundPrompt] {
    FoundPermission.keys.compactMap { permission, keys in
      let usages = keys.flatMap { key in info.permissions.filter { $0.key == key } }
      guard let usage = usages.min(by: { $0.fileRank < $1.fileRank }) else { return nil }
      // A build setting stands in the project's file, far from the target's own folder.
      let place = usage.fileRank == 0 ? info.listPath ?? usage.file : usage.file
      let table = catalogues.infoTable(having: usage.key, near: place)
      let words = info.settings.expanded(usage.text) ?? usage.text
      let fact = SourceFact(
        .untranslatedUsage(key: usage.key), at: FileLocation(file: usage.file, line: usage.line))
      return FoundPrompt(
        permission: permission, usage: usage, words: words, table: table,
        translatesName: table.flatMap { catalogues.entry(nameKey, in: $0) } != nil,
        facts: table == nil && isTranslated ? [fact] : [])
    }
  }
}
