/// The alerts that an app's source makes. Nothing of the app is built or run.
package struct Scan: Sendable {
  package struct Options: Sendable {
    /// Patterns for the files and folders to leave out.
    package var exclude: [String] = []
    package var wrappers: [Wrapper] = []
    /// The words for run-time values, by their names in the code or by their kinds.
    package var samples: [String: String] = [:]

    /// The paths of the catalogues that the spec names. A key is looked for there first.
    package var catalogues: [String] = []

    package init() {}
  }

  /// The folder scanned, as the user gave it.
  package let root: String
  let alerts: [FoundAlert]
  let permissions: [FoundPermission]
  let prompts: [FoundPrompt]
  package let appName: String?
  /// The table that most texts are in.
  let mainTable: Catalogues.Table?
  /// Whether the spec names catalogues of its own, which its alerts then inherit.
  let hasGivenCatalogues: Bool
  /// Their files start from the folder scanned.
  private let found: [SourceFact]

  package var names: [String] { alerts.map(\.name) + prompts.map(\.name) }

  /// What was noticed in the app, with paths as the user gave them.
  package var facts: [SourceFact] { found.map(placed) }

  /// Throws only if `path` cannot be listed or has no source. Any other failure is a fact.
  package init(path: String, options: Options = Options(), cache: CatalogueCache = CatalogueCache())
    throws
  {
    root = path
    let source = cache.files
    if source.exists(path), !source.isFolder(path) || path.hasSuffix(".xcodeproj") {
      throw AlertShotError("this is not an app's folder; name the folder that holds it", file: path)
    }
    let files = try ProjectFiles(
      root: path, excluding: options.exclude.map(Glob.init), source: source)
    guard !files.sources.isEmpty else {
      throw AlertShotError(
        "this folder has no Swift or Objective-C source for iOS; name the folder of an app",
        file: path)
    }
    let (index, unread) = try Self.index(of: files.sources, in: path, source: source)
    let info = AppInfo(files, root: path, source: source)
    let catalogues = Catalogues(
      given: options.catalogues.map { Files.path(to: $0, from: path) }.map { $0 == "." ? "" : $0 },
      folders: files.catalogueFolders, root: path, cache: cache)
    hasGivenCatalogues = !options.catalogues.isEmpty
    let sites = Site.all(
      from: try Search.findings(in: index, wrappers: options.wrappers), catalogues: catalogues,
      samples: Samples(chosen: options.samples, appName: info.name))
    alerts = Self.alerts(at: sites, catalogues: catalogues)
    permissions = info.permissions
    appName = info.name
    mainTable =
      alerts.flatMap(\.form.tables).commonest
      ?? catalogues.tables(named: Catalogues.defaultName, near: "").first
    prompts = FoundPrompt.all(
      in: info, catalogues: catalogues,
      isTranslated: mainTable.map(catalogues.localeCount) ?? 0 > 1)
    let noCatalogue =
      catalogues.isEmpty && catalogues.failures.isEmpty
      ? SiteFacts.missingCatalogue(for: sites) { Self.catalogue(beside: path, in: source) } : nil
    let failures = files.failures + unread + info.failures + catalogues.failures
    let all =
      failures.map { Self.fact(unread: $0, root: path) } + (noCatalogue.map { [$0] } ?? [])
      + sites.flatMap { SiteFacts(site: $0, catalogues: catalogues).all } + prompts.flatMap(\.facts)
    found = all.distinct
  }

  func placed(_ fact: SourceFact) -> SourceFact {
    var placed = fact
    placed.location?.file = ProjectFiles.path(fact.location?.file ?? "", in: root)
    return placed
  }

  private static func index(of paths: [String], in root: String, source: FileSource) throws -> (
    Index, unread: [AlertShotError]
  ) {
    source.tree.prefetch(paths.map { FilePath.join(root, $0) })
    let results = try Parallel.map(paths.count) { number in
      Result { try unit(paths[number], in: root, source: source) }
    }
    let unread = results.compactMap {
      if case .failure(let error) = $0 { AlertShotError(error) } else { nil }
    }
    return (Index(results.compactMap { try? $0.get() }), unread)
  }

  /// `nil` for a file that is not the iOS app's.
  private static func unit(_ path: String, in root: String, source: FileSource) throws -> Index
    .Unit?
  {
    let whole = FilePath.join(root, path)
    let bytes = try source.read(whole, limit: ScanLimits.fileBytes, kind: "source file")
    let language = Language(suffix: FilePath.suffix(path)) ?? .swift
    // Compilers too read UTF-8, whatever stray bytes the comments hold.
    let text = try SourceText(String(decoding: bytes, as: UTF8.self), file: whole)
    let file = try SourceFile(text, path: path, language: language)
    return NotAppCode.isFile(file) ? nil : Index.Unit(file)
  }

  private static func alerts(at sites: [Site], catalogues: Catalogues) -> [FoundAlert] {
    var alerts = sites.flatMap { site in
      let forms = Array(site.forms.prefix(ScanLimits.branches))
      let line = site.place.file.line(of: site.place.position)
      return zip(Naming.names(of: forms, in: site.place.declaration), forms).map {
        FoundAlert(
          name: $0, file: site.place.file.path, line: line, form: $1,
          facts: SiteFacts(site: site, catalogues: catalogues).facts(about: [$1]))
      }
    }
    Naming.makeUnique(&alerts)
    for index in alerts.indices {
      alerts[index].form = alerts[index].form.hidingSecrets {
        .literal(String(repeating: "•", count: $0.words.count))
      }
    }
    return alerts
  }

  /// A catalogue in the folder above `root`, or in one beside it. A repository is a whole app.
  private static func catalogue(beside root: String, in source: FileSource) -> String? {
    guard !source.exists(FilePath.join(root, ".git")) else { return nil }
    return CatalogueSearch.folders(under: FilePath.join(root, ".."), in: source, depth: 1).found
      .first
      .map { Files.path(to: $0, from: ".") }
  }

  private static func fact(unread error: AlertShotError, root: String) -> SourceFact {
    var location = error.location
    location?.file.trimPrefix(FilePath.join(root, ""))
    return SourceFact(.unread(reason: "left out of the scan: " + error.message), at: location)
  }
}

extension AlertForm<Wording> {
  /// The table of each key that a catalogue has.
  var tables: [Catalogues.Table] { texts.flatMap(\.parts).compactMap(\.key?.table) }
}
