/// The app's string tables, and which of them a look-up in some file means.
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
    /// The arguments that its texts take.
    var signature: Signature
  }

  /// Where a look-up searches.
  struct Scope: Hashable {
    /// `nil` for any table.
    var table: String?
    var bundle = Lookup.Bundle.unknown
    /// The file of the code that shows the text.
    var file: String
  }

  static let defaultName = "Localizable"

  /// The tables that could not be read.
  private(set) var failures: [AlertShotError] = []
  /// The app's languages, if its project ships only some of those in its folders.
  private(set) var shipped: [String]?
  private let project: BuiltProject
  private let root: String
  private let cache: CatalogueCache
  private var given: [Table] = []
  /// The tables in and below each folder, the nearest first.
  private var below: [String: [Table]] = [:]
  private var opened: [Table: StringTable] = [:]
  private var spellings: [Table: KeySpellings] = [:]
  private var names: Set<String> = []
  private var catalogs: [[Table]: StringCatalog] = [:]

  /// `given` are the catalogues that the spec names. All paths start from `root`.
  init(given: [String], project: BuiltProject, root: String, cache: CatalogueCache) {
    (self.project, self.root, self.cache) = (project, root, cache)
    for folder in (given + project.catalogueFolders).distinct {
      for result in Self.tables(at: ProjectFiles.path(folder, in: root), in: cache) {
        switch result {
        case .success(let strings):
          add(
            strings, as: Table(folder: folder, name: strings.name, isGiven: given.contains(folder)))
        case .failure(let error): failures.append(error)
        }
      }
    }
    below = below.mapValues {
      $0.sorted { ($0.name == Self.defaultName ? 0 : 1) < ($1.name == Self.defaultName ? 0 : 1) }
    }
    let languages = project.appTables.flatMap { path -> [String] in
      guard FilePath.suffix(path) == "xcstrings" else {
        return LocaleNames.id(FilePath.stem(FilePath.parent(path))).map { [$0.tag] } ?? []
      }
      return opened[Table(folder: Target.path("..", from: path), name: FilePath.stem(path))]?
        .locales ?? []
    }
    let hasOthers = opened.values.contains {
      !Set($0.locales).subtracting(languages + [$0.sourceLocale]).isEmpty
    }
    shipped = languages.isEmpty || !hasOthers ? nil : Set(languages).sorted()
  }

  var isEmpty: Bool { names.allSatisfy(Self.isInfo) }

  /// Those that are built into the app, by folder and name.
  var built: [Table] {
    Array(opened.keys).grouped(by: \.folder).flatMap { tables in
      let owned = tables.filter { !project.targets(having: $0.name, in: $0.folder).isEmpty }
      return owned.isEmpty ? tables : owned
    }.sorted { ($0.folder, $0.name) < ($1.folder, $1.name) }
  }

  func has(tableNamed name: String) -> Bool { names.contains(name) }

  /// The tables that a look-up may use, the nearest to its file first. They are found as they are needed.
  func tables(in scope: Scope, ofInfo: Bool = false) -> some Sequence<Table> {
    let bundle = project.targets(of: scope.bundle, from: scope.file)
    let folders = Array(
      sequence(first: Target.path("..", from: scope.file)) {
        $0.isEmpty || $0.hasSuffix("..") ? nil : Target.path("..", from: $0)
      })
    let near = folders.indices.lazy.flatMap { number in
      (self.below[folders[number]] ?? []).lazy.filter {
        number == 0 || !($0.folder + "/").hasPrefix(folders[number - 1] + "/")
      }
    }
    func isWanted(_ table: Table) -> Bool {
      Self.isInfo(table.name) == ofInfo && (scope.table == nil || table.name == scope.table)
    }
    func owners(_ table: Table) -> Set<Int> {
      project.targets(having: table.name, in: table.folder)
    }
    let all = near.filter(isWanted)
    let own = all.filter { table in bundle.map { !$0.isDisjoint(with: owners(table)) } ?? true }
    // A table that no project lists may be copied in by a script.
    let isListed = bundle == nil || (bundle?.isEmpty == false && own.contains { _ in true })
    return [
      AnySequence(given.filter(isWanted)),
      isListed ? AnySequence(own) : AnySequence(all.filter { owners($0).isEmpty }),
    ].joined()
  }

  /// The nearest table that translates a key of an `Info.plist`.
  func infoTable(having key: String, near file: String) -> Table? {
    tables(in: Scope(file: file), ofInfo: true).first { entry(key, in: $0) != nil }
  }

  func locales(of table: Table) -> [String] {
    opened[table]?.locales.filter { shipped?.contains($0) != false } ?? []
  }

  func entry(_ key: String, in scope: Scope) -> Entry? {
    tables(in: scope).lazy.compactMap { self.entry(key, in: $0) }.first { _ in true }
  }

  /// The entry of an interpolated key, whose placeholders are `nil` where a value's type is not known.
  func entry(_ pieces: [String], between specifiers: [String?], in scope: Scope) -> Entry? {
    tables(in: scope).lazy.compactMap {
      self.entry(self.spellings(of: $0).key(pieces, between: specifiers), in: $0)
    }.first { _ in true }
  }

  /// The entry that a generated accessor is named after, such as `.signOutTitle`,
  /// `R.string.localizable.signOut_title` or `L10n.SignOut.title` for the key `signOut.title`.
  func entry(forSymbol path: [String], near file: String) -> Entry? {
    let tableNames = path.isEmpty ? [] : Set(names.map(KeySpellings.folded))
    for start in path.indices {
      // The names before the key's must say that it is one, or `URL.path` would match `path`.
      let prefix = path[..<start].map(KeySpellings.folded)
      let saysKey = prefix.first.map(Self.namesStrings)
      let named = prefix.last.flatMap { tableNames.contains($0) ? $0 : nil }
      guard named != nil || saysKey ?? true else { continue }
      let symbol = KeySpellings.folded(path[start...].joined())
      for table in tables(in: Scope(file: file))
      where named == nil || named == KeySpellings.folded(table.name) {
        if let entry = entry(spellings(of: table).bySymbol[symbol], in: table) { return entry }
      }
    }
    return nil
  }

  /// As the types do that generators write, such as `L10n` and `R`.
  static func namesStrings(_ type: String) -> Bool {
    let name = type.lowercased()
    return name == "r"
      || !name.hasPrefix("ns") && name != "locale"
        && ["string", "loc", "l10n", "text"].contains(where: name.contains)
  }

  /// The key most like one that is missing.
  func nearest(to key: String, in scope: Scope) -> String? {
    tables(in: scope).first { _ in true }.flatMap { spellings(of: $0).nearest(to: key) }
  }

  func entry(_ key: String?, in table: Table) -> Entry? {
    guard let key, let strings = opened[table], strings.has(key) else { return nil }
    return Entry(
      key: key, table: table, sourceText: strings.sourceText(of: key),
      signature: strings.signature(of: key))
  }

  /// The tables as an alert holds them.
  func catalog(of tables: [Table]) throws -> StringCatalog {
    if let known = catalogs[tables] { return known }
    let parts = try tables.map {
      try Catalogue.Part(
        cache.folder(at: ProjectFiles.path($0.folder, in: root)), table: $0.name,
        sourceLanguage: nil, format: .localized, shipped: shipped)
    }
    let catalog = StringCatalog(Catalogue(parts))
    catalogs[tables] = catalog
    return catalog
  }

  private static func isInfo(_ name: String) -> Bool { name.hasSuffix("InfoPlist") }

  private func add(_ strings: StringTable, as table: Table) {
    opened[table] = strings
    names.insert(table.name)
    failures += strings.sourceFailure.map { [$0] } ?? []
    guard !table.isGiven else { return given.append(table) }
    for folder in sequence(
      first: table.folder, next: { $0.isEmpty ? nil : Target.path("..", from: $0) })
    {
      below[folder, default: []].append(table)
    }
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

  private func spellings(of table: Table) -> KeySpellings {
    if let known = spellings[table] { return known }
    let found = KeySpellings(opened[table]?.keys ?? [])
    spellings[table] = found
    return found
  }
}
