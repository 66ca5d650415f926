/// The app's string tables, and which of them a key in some file means.
final class Catalogues {
  struct Table: Hashable, Sendable {
    /// From the folder scanned.
    var folder: String
    var name: String
    /// Whether the spec's own `strings` names it.
    var isGiven = false
  }

  struct Entry {
    var key: String
    var table: Table
    /// The format in the development language, if that has one of its own.
    var sourceText: String?
    /// For each argument a number that fits, or nothing where words are wanted.
    var numbers: [String]
  }

  /// The keys of one table, by how code may spell them.
  private struct Spellings {
    var keys: [String]
    var byPieces: [[String]: String] = [:]
    var bySymbol: [String: String] = [:]
  }

  static let defaultName = "Localizable"

  /// The tables that could not be read.
  private(set) var failures: [AlertShotError] = []
  private var tables: [Table] = []
  /// Those that translate an `Info.plist`.
  private var infoTables: [Table] = []
  private var opened: [Table: StringTable] = [:]
  private var spellings: [Table: Spellings] = [:]

  /// `given` are the catalogues that the spec names. All paths start from `root`.
  init(given: [String], folders: [String], root: String, cache: CatalogueCache) {
    var all: [Table] = []
    for folder in (given + folders).distinct {
      let path = ProjectFiles.path(folder, in: root)
      for result in Self.tables(at: path, in: cache) {
        switch result {
        case .success(let strings):
          let table = Table(folder: folder, name: strings.name, isGiven: given.contains(folder))
          opened[table] = strings
          all.append(table)
          failures += strings.sourceFailure.map { [$0] } ?? []
        case .failure(let error): failures.append(error)
        }
      }
    }
    tables = all.filter { !$0.name.hasSuffix("InfoPlist") }
    infoTables = all.filter { $0.name.hasSuffix("InfoPlist") }
  }

  /// A folder whose `.lproj` folders hold only storyboards has none, which is no failure.
  private static func tables(at path: String, in cache: CatalogueCache) -> [Result<
    StringTable, AlertShotError
  >] {
    do {
      let folder = try cache.folder(at: path)
      return folder.tables(named: folder.tableNames)
    } catch {
      let error = AlertShotError(error)
      return error.kind == .invalidInput ? [] : [.failure(error)]
    }
  }

  var isEmpty: Bool { tables.isEmpty }

  /// The tables of a name; the nearest to `file` first. With no name, the default ones come first.
  func tables(named name: String?, near file: String) -> [Table] {
    Self.sorted(tables.filter { name == nil || $0.name == name }, near: file)
  }

  /// The nearest table that translates a key of an `Info.plist`.
  func infoTable(having key: String, near file: String) -> Table? {
    Self.sorted(infoTables, near: file).first { entry(key, in: $0) != nil }
  }

  func localeCount(of table: Table) -> Int { opened[table]?.locales.count ?? 0 }

  private static func sorted(_ tables: [Table], near file: String) -> [Table] {
    func rank(_ table: Table) -> [Int] {
      let folder = table.folder.split(separator: "/")
      let shared = zip(folder, file.split(separator: "/")).prefix { $0 == $1 }.count { _ in true }
      return [table.isGiven ? 0 : 1, table.name == Self.defaultName ? 0 : 1, -shared, folder.count]
    }
    return tables.map { ($0, rank($0)) }
      .sorted { $0.1.lexicographicallyPrecedes($1.1) }.map(\.0)
  }

  /// The entry of a key, which is in several pieces if the code interpolates it.
  func entry(_ pieces: [String], in name: String?, near file: String) -> Entry? {
    tables(named: name, near: file).lazy.compactMap { table in
      self.entry(
        pieces.count == 1 ? pieces[0] : self.spellings(of: table).byPieces[pieces], in: table)
    }.first
  }

  /// The entry that a generated accessor is named after, such as `.signOutTitle`,
  /// `R.string.localizable.signOut_title` or `L10n.SignOut.title` for the key `signOut.title`.
  func entry(forSymbol path: [String], near file: String) -> Entry? {
    let candidates = path.isEmpty ? [] : tables(named: nil, near: file)
    for start in path.indices {
      // The names before the key's must say that it is one, or `URL.path` would match `path`.
      let prefix = path[..<start].map(Self.folded)
      let saysKey = prefix.first.map { first in
        ["string", "loc", "l10n", "text"].contains { first.contains($0) } || first == "r"
      }
      let symbol = Self.folded(path[start...].joined())
      for table in candidates {
        let isNamed = prefix.last == Self.folded(table.name)
        guard
          isNamed
            || (saysKey ?? true)
              && !candidates.contains(where: { prefix.last == Self.folded($0.name) })
        else { continue }
        if let entry = entry(spellings(of: table).bySymbol[symbol], in: table) { return entry }
      }
    }
    return nil
  }

  /// The key most like one that is missing.
  func nearest(to key: String, in name: String?, near file: String) -> String? {
    let length = key.utf8.count
    // Any short word is near some other.
    guard length > 4, let table = tables(named: name, near: file).first else { return nil }
    return Suggestion.nearest(
      to: key, in: spellings(of: table).keys.filter { abs($0.utf8.count - length) <= 2 })
  }

  func entry(_ key: String?, in table: Table) -> Entry? {
    guard let key, let strings = opened[table], strings.has(key) else { return nil }
    return Entry(
      key: key, table: table, sourceText: strings.sourceText(of: key),
      numbers: strings.sampleArguments(for: key))
  }

  private func spellings(of table: Table) -> Spellings {
    if let known = spellings[table] { return known }
    var found = Spellings(keys: opened[table]?.keys ?? [])
    for key in found.keys.reversed() {
      let pieces = FormatString.literals(of: key)
      if pieces.count > 1 { found.byPieces[pieces] = key }
      found.bySymbol[Self.folded(pieces.joined())] = key
    }
    spellings[table] = found
    return found
  }

  private static func folded(_ name: String) -> String {
    String(
      decoding: name.lowercased().utf8.filter { $0.isLetter || $0.isDigit || $0 >= 0x80 },
      as: UTF8.self)
  }
}
