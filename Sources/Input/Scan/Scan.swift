import AlertShotCore
import AlertShotDocuments
import AlertShotStrings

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
  let root: String
  let alerts: [FoundAlert]
  let permissions: [FoundPermission]
  let prompts: [FoundPrompt]
  package let appName: String?
  /// The table that most texts are in.
  let mainTable: Catalogues.Table?
  /// Whether the spec names catalogues of its own, which its alerts then inherit.
  let hasGivenCatalogues: Bool
  /// Their files start from the folder scanned.
  let findings: [Diagnostic]
  /// Every file and folder whose change can change the result.
  package let inputs: [String]

  package var names: [String] { alerts.map(\.name) + prompts.map(\.name) }

  /// The faults in the app's texts, and what could not be made out, with paths as the user gave them.
  package var diagnostics: [Diagnostic] { findings.map(placed) }

  /// Throws only if `path` cannot be listed or has no source. Any other failure is a diagnostic.
  package init(path: String, options: Options = Options(), shelf: CatalogueShelf = CatalogueShelf())
    throws
  {
    root = path
    if Files.exists(path), !Files.isFolder(path) || path.hasSuffix(".xcodeproj") {
      throw AlertShotError("this is not an app's folder; name the folder that holds it", file: path)
    }
    let files = try ProjectFiles(root: path, excluding: options.exclude.map(Glob.init))
    guard !files.sources.isEmpty else {
      throw AlertShotError(
        "this folder has no Swift or Objective-C source for iOS; name the folder of an app",
        file: path)
    }
    let (index, unread) = try Self.index(of: files.sources, in: path)
    let info = AppInfo(files, root: path)
    let catalogues = Catalogues(
      given: options.catalogues.map { Files.path(to: $0, from: path) }.map { $0 == "." ? "" : $0 },
      folders: files.catalogueFolders, root: path, shelf: shelf)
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
      ? SiteRules.missingCatalogue(for: sites) { Self.catalogue(beside: path) } : nil
    let found =
      (noCatalogue.map { [$0] } ?? [])
      + sites.flatMap { SiteRules(site: $0, catalogues: catalogues).diagnostics }
      + prompts.flatMap(\.faults)
    let failures = files.failures + unread + info.failures + catalogues.failures
    findings = failures.distinct.map { Self.finding(unread: $0, root: path) } + found.distinct
    inputs =
      (files.folders + files.sources + files.infoLists + files.projects).map {
        ProjectFiles.path($0, in: path)
      }
      + catalogues.files
  }

  func placed(_ finding: Diagnostic) -> Diagnostic {
    var placed = finding
    placed.location?.file = ProjectFiles.path(finding.location?.file ?? "", in: root)
    return placed
  }

  private static func index(of paths: [String], in root: String) throws -> (
    Index, unread: [AlertShotError]
  ) {
    let results = try Parallel.map(paths.count) { number in
      Result { try unit(paths[number], in: root) }
    }
    var units: [Index.Unit] = []
    var unread: [AlertShotError] = []
    for result in results {
      switch result {
      case .success(let unit): units += unit.map { [$0] } ?? []
      case .failure(let error): unread.append(AlertShotError(error))
      }
    }
    return (Index(units), unread)
  }

  /// `nil` for a file that is not the iOS app's.
  private static func unit(_ path: String, in root: String) throws -> Index.Unit? {
    let whole = FilePath.join(root, path)
    let bytes = try Files.read(whole, limit: ScanLimits.fileBytes, kind: "source file")
    let language = Language(suffix: FilePath.suffix(path)) ?? .swift
    // Compilers too read UTF-8, whatever stray bytes the comments hold.
    let text = try SourceText(String(decoding: bytes, as: UTF8.self), file: whole)
    let file = try SourceFile(text, path: path, language: language)
    return Foreign.isFile(file) ? nil : Index.Unit(file)
  }

  private static func alerts(at sites: [Site], catalogues: Catalogues) -> [FoundAlert] {
    var alerts = sites.flatMap { site in
      let forms = Array(site.forms.prefix(ScanLimits.branches))
      let line = site.place.file.line(of: site.place.position)
      return zip(Naming.names(of: forms, in: site.place.declaration), forms).map {
        FoundAlert(
          name: $0, file: site.place.file.path, line: line, form: $1,
          faults: SiteRules(site: site, catalogues: catalogues).faults(in: [$1]))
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
  private static func catalogue(beside root: String) -> String? {
    guard !Files.exists(FilePath.join(root, ".git")) else { return nil }
    return CatalogueSearch.folders(under: FilePath.join(root, ".."), depth: 1).found.first
      .map { Files.path(to: $0, from: ".") }
  }

  private static func finding(unread error: AlertShotError, root: String) -> Diagnostic {
    var location = error.location
    location?.file.trimPrefix(FilePath.join(root, ""))
    return Diagnostic(
      .unreadableSource, "left out of the scan: " + error.message, severity: .error, at: location)
  }
}

extension AlertForm<Wording> {
  /// The table of each key that a catalogue has.
  var tables: [Catalogues.Table] { texts.flatMap(\.parts).compactMap(\.key?.table) }
}
