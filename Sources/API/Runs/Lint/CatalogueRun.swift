import AlertShotDocuments
import AlertShotSpec

/// Lints catalogues alone, with no spec.
struct CatalogueRun: Sendable {
  private(set) var findings: [Finding] = []
  private(set) var errors: [AlertShotError] = []
  private(set) var tableCount: Int = 0
  /// Keys times locales.
  private(set) var textCount: Int = 0

  /// The catalogues that an operand stands for; none if it is a spec, or a folder that has one.
  static func catalogues(in operand: String) -> (found: [String], failures: [AlertShotError]) {
    if CatalogueSearch.isCatalogue(operand) { return ([operand], []) }
    guard Files.isFolder(operand) else { return ([], []) }
    // An app's folder may hold other tools' YAML. A file too broken to tell may be a spec.
    let hasSpec = ((try? SpecFolder.specs(in: operand)) ?? []).contains { path in
      (try? Document.read(path)).map(Spec.resemblesSpec) ?? true
    }
    return hasSpec ? ([], []) : CatalogueSearch.folders(under: operand)
  }

  /// `locales` narrows the run, unless it is empty.
  init(
    _ operands: [(name: String, paths: [String])], locales: [String], shelf: CatalogueShelf,
    threads: Int
  ) {
    let wanted = Suggestion.match("all", in: locales) == nil ? locales : []
    var seen: Set<ObjectIdentifier> = []
    var unmatched = wanted
    for (operand, paths) in operands where !paths.isEmpty {
      var isEmpty = true
      for table in paths.flatMap({ CatalogueLint.tables(at: $0, shelf: shelf) }) {
        do {
          let lint = try table.get()
          isEmpty =
            isEmpty && (lint.keys.isEmpty || lint.locales.isEmpty)
            && lint.table.sourceBreakage == nil
          guard seen.insert(ObjectIdentifier(lint.table)).inserted else { continue }
          unmatched.removeAll { lint.nearestLocale(to: $0) != nil }
          try check(lint, in: wanted, threads: threads)
        } catch {
          isEmpty = false
          errors.append(AlertShotError(error))
        }
      }
      if isEmpty {
        errors.append(
          AlertShotError(
            "this has no texts, so nothing was checked; name a catalogue that has some, or a spec",
            file: operand))
      }
    }
    guard tableCount > 0 else { return }
    errors += unmatched.map {
      AlertShotError("--locale: no table has '\($0)' or a locale near it; name one that they have")
    }
  }

  private mutating func check(_ lint: CatalogueLint, in wanted: [String], threads: Int) throws {
    let locales =
      wanted.isEmpty ? lint.locales : Set(wanted.compactMap(lint.nearestLocale)).sorted()
    // A misnamed folder is one fault, however many tables it holds.
    let unplaced = Set(findings.lazy.filter(\.isAboutFile).map(\.diagnostic))
    findings += try lint.findings(in: locales, jobs: threads).map(Finding.init)
      .filter { !unplaced.contains($0.diagnostic) }
    tableCount += 1
    textCount += lint.keys.count * locales.count
  }
}
