import AlertShotCore

/// The files that hold one table, found from the path that the user gave.
enum CatalogueFiles {
  /// A `.strings` or `.stringsdict` file.
  struct Entry {
    var path: String
    /// `nil` for `Base.lproj`, and for a file outside any `.lproj` folder.
    var locale: String?
  }

  case xcstrings(String)
  /// Where two files have a key for one locale, the later one wins.
  case localised([Entry])

  private static let suffixes = ["strings", "stringsdict", "xcstrings"]

  init(path: String, table: String?) throws {
    guard let stamp = Files.stamp(path) else {
      throw Files.failure("cannot read this catalogue", path)
    }
    let paths = stamp.isFolder ? try Self.paths(inFolder: path) : try Self.paths(besideFile: path)
    let name = try Self.table(table, among: paths.map(FilePath.stem), in: path)
    let chosen = paths.filter { FilePath.stem($0) == name }
    if let file = chosen.first(where: { FilePath.suffix($0) == "xcstrings" }) {
      self = .xcstrings(file)
      return
    }
    let entries = try chosen.map { Entry(path: $0, locale: try Self.locale(ofFile: $0)) }
    self = .localised(entries.filter { $0.locale == nil } + entries.filter { $0.locale != nil })
  }

  private static func isTable(_ name: String) -> Bool {
    // Archives made on a Mac hold a hidden `._` twin of each file.
    !name.hasPrefix(".") && suffixes.contains(FilePath.suffix(name))
  }

  private static func paths(inFolder folder: String) throws -> [String] {
    try Files.list(folder).flatMap { name -> [String] in
      let path = FilePath.join(folder, name)
      guard FilePath.suffix(name) == "lproj", !name.hasPrefix("."), Files.isFolder(path) else {
        return isTable(name) ? [path] : []
      }
      return try Files.list(path).filter(isTable).map { FilePath.join(path, $0) }
    }
  }

  /// A `.strings` file and its `.stringsdict` are one table.
  private static func paths(besideFile path: String) throws -> [String] {
    let suffix = FilePath.suffix(path)
    guard suffixes.contains(suffix) else {
      throw AlertShotError(
        "this is not a string catalogue; name an .xcstrings file, a .strings file or a folder of "
          + ".lproj folders", file: path)
    }
    if suffix == "xcstrings" { return [path] }
    return ["strings", "stringsdict"].map {
      $0 == suffix ? path : path.dropLast(suffix.count) + $0
    }.filter(Files.exists)
  }

  private static func table(_ typed: String?, among stems: [String], in path: String) throws
    -> String
  {
    let names = Set(stems).sorted()
    guard !names.isEmpty else {
      throw AlertShotError(
        "this folder has no .xcstrings file and no .lproj folder with .strings files; name the "
          + "folder that holds them", file: path)
    }
    if let typed {
      let wanted = isTable(typed) ? FilePath.stem(typed) : typed
      if let name = Suggestion.match(wanted, in: names) { return name }
      throw AlertShotError(
        "there is no table '\(typed.prefix(80))'; \(Suggestion.cure(for: wanted, in: names))",
        file: path)
    }
    if names.contains("Localizable") { return "Localizable" }
    guard names.count == 1 else {
      throw AlertShotError(
        "there are several tables and none is Localizable; set 'table' to one of: "
          + names.joined(separator: ", "), file: path)
    }
    return names[0]
  }

  private static func locale(ofFile path: String) throws -> String? {
    let folder = FilePath.parent(path)
    let name = FilePath.stem(folder)
    guard FilePath.suffix(folder) == "lproj", name.lowercased() != "base" else { return nil }
    return try LocaleNames.tag(name, at: FileLocation(file: folder))
  }
}
