/// Finds the language that an app with `.lproj` folders is written in.
enum SourceLanguage {
  /// `locales` are those of the folders, and `declared` is what the app says of itself. It yields
  /// to English folders where it has none, since a library's may lie inside another project.
  static func choose(among locales: [String], hasBase: Bool, declared: LocaleID?) -> String {
    if let declared {
      if hasBase { return declared.tag }
      let ids = locales.compactMap(LocaleID.init)
      if let nearest = LocaleNames.fallbacks(for: declared, in: ids).first { return nearest.tag }
    }
    if hasBase { return "en" }
    return ["en", "en-US"].first(where: locales.contains)
      ?? locales.first { $0.hasPrefix("en-") } ?? declared?.tag
      ?? (locales.count == 1 ? locales[0] : "en")
  }

  /// The development language of the nearest Xcode project or package, in `folder` or above it
  /// within the same repository. `known` keeps what each folder says, since modules share their parents.
  static func ofProject(
    around folder: String, in files: FileSource, known: Cache<String, LocaleID?>
  ) -> LocaleID? {
    let upwards = sequence(first: Files.resolved(folder)) {
      $0 == "/" || files.tree.stamp(FilePath.join($0, ".git")) != nil ? nil : FilePath.parent($0)
    }
    for folder in upwards {
      if let id = known.value(for: folder, make: { ofProject(in: folder, of: files) }) { return id }
    }
    return nil
  }

  private static func ofProject(in folder: String, of files: FileSource) -> LocaleID? {
    // What else comes and goes in the folders above is no input.
    for name in (try? files.tree.list(folder)) ?? [] {
      let path = FilePath.join(folder, name)
      if FilePath.suffix(name) == "xcodeproj",
        let id = language(after: "developmentRegion", in: path + "/project.pbxproj", of: files)
      {
        return id
      }
      if name == "Package.swift",
        let id = language(after: "defaultLocalization", in: path, of: files)
      {
        return id
      }
    }
    return nil
  }

  private static func language(after label: String, in path: String, of files: FileSource)
    -> LocaleID?
  {
    guard let bytes = try? files.read(path, limit: Limits.catalogueBytes, kind: "project"),
      let text = try? SourceText(decoding: bytes, file: path),
      let start = text.find(label, from: 0)
    else { return nil }
    let name = text.bytes[(start + label.utf8.count)...].drop { $0.isAny(of: " =:\"") }
      .prefix { $0.isLetter || $0.isDigit || $0.isAny(of: "-_") }
    return LocaleNames.id(String(decoding: name, as: UTF8.self))
  }
}
