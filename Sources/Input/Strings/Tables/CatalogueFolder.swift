import AlertShotCore
import AlertShotUnicode

/// The tables at a path that the user gave, each read once. A file brings those beside it.
final class CatalogueFolder: Sendable {
  static let suffixes = ["strings", "stringsdict", "xcstrings"]
  static let infoTable = "InfoPlist"
  /// A locale's files are read when they are first needed if they have more bytes than this.
  private static let smallTable = 16 << 10

  let path: String
  /// Sorted.
  let tableNames: [String]
  /// The table that the path itself names, if it is a file.
  let namedTable: String?
  /// Every file that may be read.
  let files: [String]

  private let root: String
  private let infoFile: String?
  private let tableFiles: [String]
  private let tables = Cache<[String?], Result<StringTable, AlertShotError>>(budget: .max)
  private let infoTables = Cache<String, LocaleTable>(budget: .max)
  private let projectLanguages = Cache<String, LocaleID?>(budget: .max)

  init(path: String) throws {
    guard let stamp = Files.stamp(path) else {
      throw Files.failure("cannot read this catalogue", path)
    }
    self.path = path
    root = stamp.isFolder ? path : FilePath.parent(path)
    let isInfo = !stamp.isFolder && FilePath.suffix(path) == "plist"
    namedTable = stamp.isFolder ? nil : isInfo ? Self.infoTable : FilePath.stem(path)
    infoFile = isInfo ? path : [FilePath.join(root, "Info.plist")].first(where: Files.exists)
    tableFiles = try stamp.isFolder || isInfo ? Self.files(in: root) : Self.files(beside: path)
    tableNames = Set(tableFiles.map(FilePath.stem) + (isInfo ? [Self.infoTable] : [])).sorted()
    files = tableFiles + (infoFile.map { [$0] } ?? [])
    guard !tableNames.isEmpty else {
      throw AlertShotError(
        "this folder has no .xcstrings file and no .lproj folder with .strings files; name the "
          + "folder that holds them", file: path)
    }
    if isInfo, let fault = info.faults.first(where: { $0.effect == .losesFile }) {
      throw fault.error
    }
  }

  /// The texts of the `Info.plist`, if there is one.
  var info: LocaleTable {
    infoFile.map { file in infoTables.value(for: file) { StringsFile.readTexts(file) } }
      ?? LocaleTable()
  }

  /// The table that `typed` spells, with or without an extension.
  func tableName(matching typed: String) -> String? {
    Suggestion.match(Self.isTable(typed) ? FilePath.stem(typed) : typed, in: tableNames)
  }

  func table(_ name: String, sourceLanguage: String? = nil) throws -> StringTable {
    try tables.value(for: [name, sourceLanguage]) {
      Result { try read(name, sourceLanguage: sourceLanguage) }.mapError { AlertShotError($0) }
    }.get()
  }

  static func isTable(_ name: String) -> Bool {
    // Archives made on a Mac hold a hidden `._` twin of each file.
    !name.hasPrefix(".") && suffixes.contains(FilePath.suffix(name))
  }

  private func read(_ name: String, sourceLanguage: String?) throws -> StringTable {
    let paths = tableFiles.filter { FilePath.stem($0) == name }
    if let file = paths.first(where: { FilePath.suffix($0) == "xcstrings" }) {
      return try XCStringsFile.read(file, sourceLanguage: sourceLanguage)
    }
    guard Self.size(of: paths) <= Limits.catalogueBytes else {
      throw AlertShotError(
        .pastLimit,
        "this catalogue is past the limit of \(Limits.catalogueBytes >> 20) MB; use a smaller table",
        file: path)
    }
    var base: [String] = []
    var groups: [String: [String]] = [:]
    var faults: [SyntaxFault] = []
    for file in paths {
      do {
        guard let locale = try Self.locale(ofFile: file) else {
          base.append(file)
          continue
        }
        groups[locale, default: []].append(file)
      } catch {
        faults.append(SyntaxFault(error: AlertShotError(error), effect: .losesLocale))
      }
    }
    // An `Info.plist` holds its table's source words, as a base folder would.
    let hasBase = !base.isEmpty || name == Self.infoTable && infoFile != nil
    let source = sourceLanguage ?? inferredSourceLanguage(hasBase: hasBase)
    if !base.isEmpty { groups[source] = base + groups[source, default: []] }
    let deferred = groups.filter { $0.key != source && Self.size(of: $0.value) > Self.smallTable }
    return StringTable(
      name: name, sourceLocale: source,
      ready: groups.filter { deferred[$0.key] == nil }.mapValues(LocaleTable.init(reading:)),
      deferred: deferred, faults: faults)
  }

  private func inferredSourceLanguage(hasBase: Bool) -> String {
    let locales = Set(tableFiles.compactMap { try? Self.locale(ofFile: $0) }).sorted()
    // One `.lproj` folder says nothing of the app's other languages.
    if FilePath.suffix(root) == "lproj", let only = locales.first { return only }
    let region = info.entries["CFBundleDevelopmentRegion"]?.message.units.first?.text
    let declared =
      region.flatMap(LocaleNames.id)
      ?? projectLanguages.value(for: root) { SourceLanguage.ofProject(around: root) }
    return SourceLanguage.choose(among: locales, hasBase: hasBase, declared: declared)
  }

  private static func size(of paths: [String]) -> Int {
    paths.reduce(0) { $0 + (Files.stamp($1)?.size ?? 0) }
  }

  private static func files(in folder: String) throws -> [String] {
    try Files.list(folder).flatMap { name -> [String] in
      let path = FilePath.join(folder, name)
      guard FilePath.suffix(name) == "lproj", !name.hasPrefix("."), Files.isFolder(path) else {
        return isTable(name) ? [path] : []
      }
      return try Files.list(path).filter(isTable).map { FilePath.join(path, $0) }
    }
  }

  /// A `.strings` file and its `.stringsdict` are one table.
  private static func files(beside path: String) throws -> [String] {
    let suffix = FilePath.suffix(path)
    guard suffixes.contains(suffix) else {
      throw AlertShotError(
        "this is not a string catalogue; name an .xcstrings file, a .strings file, an Info.plist "
          + "or a folder of .lproj folders", file: path)
    }
    let own = (suffix == "xcstrings" ? [suffix] : ["strings", "stringsdict"]).map {
      $0 == suffix ? path : path.dropLast(suffix.count) + $0
    }
    let others = (try? files(in: FilePath.parent(path))) ?? []
    return own.filter(Files.exists) + others.filter { FilePath.stem($0) != FilePath.stem(path) }
  }

  /// `nil` for `Base.lproj`, and for a file outside any `.lproj` folder.
  private static func locale(ofFile path: String) throws -> String? {
    let folder = FilePath.parent(path)
    let name = FilePath.stem(folder)
    guard FilePath.suffix(folder) == "lproj", name.lowercased() != "base" else { return nil }
    return try LocaleNames.tag(name, suffix: ".lproj", at: FileLocation(file: folder))
  }
}
