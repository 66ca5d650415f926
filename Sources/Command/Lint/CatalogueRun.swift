/// Lints whole tables: those of catalogues that are named alone, and those of scanned apps.
struct CatalogueRun: Sendable {
  private(set) var findings: [Finding] = []
  private(set) var errors: [AlertShotError] = []
  private(set) var tableCount: Int = 0
  /// How many keys were checked in each locale.
  private(set) var textCounts: [String: Int] = [:]
  /// The catalogues that were named alone.
  private(set) var paths: [String] = []

  private let cache: CatalogueCache
  private let threads: Int
  private var seen: Set<ObjectIdentifier> = []

  var textCount: Int { textCounts.values.reduce(0, +) }

  /// `locales` narrows the run, unless it is empty.
  init(_ operands: [String], locales: [String], cache: CatalogueCache, threads: Int) {
    (self.cache, self.threads) = (cache, threads)
    let wanted = Suggestion.match("all", in: locales) == nil ? locales : []
    var unmatched = wanted
    for operand in operands {
      let found = catalogues(in: operand)
      paths += found
      let tables = found.flatMap { CatalogueLint.tables(at: $0, cache: cache) }
      let readable = tables.compactMap { try? $0.get() }
      for case .failure(let error) in tables { errors.append(error) }
      for lint in readable {
        unmatched.removeAll { lint.nearestLocale(to: $0) != nil }
        check(lint, in: wanted)
      }
      let isEmpty = readable.allSatisfy {
        ($0.keys.isEmpty || $0.locales.isEmpty) && $0.table.sourceFailure == nil
      }
      if isEmpty, readable.count == tables.count {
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

  /// A table that cannot be read is already among the scan's findings.
  mutating func check(_ app: ScannedApp) {
    for tables in app.tables.grouped(by: \.folder) {
      for case .success(let lint) in CatalogueLint.tables(at: tables[0].folder, cache: cache)
      where tables.contains(where: { $0.name == lint.table.name })
        && lint.table.sourceFailure == nil
      {
        check(lint, in: app.locales.isEmpty ? [] : app.locales + [lint.table.sourceLocale])
      }
    }
  }

  private mutating func catalogues(in operand: String) -> [String] {
    if CatalogueSearch.isCatalogue(operand) { return [operand] }
    let (found, failures) = CatalogueSearch.folders(under: operand, in: cache.files)
    findings += failures.map {
      Finding(
        inSource: Diagnostic(.unreadableSource, $0.message, severity: .error, at: $0.location))
    }
    return found
  }

  private mutating func check(_ lint: CatalogueLint, in wanted: [String]) {
    guard seen.insert(ObjectIdentifier(lint.table)).inserted else { return }
    let locales =
      wanted.isEmpty ? lint.locales : Set(wanted.compactMap(lint.nearestLocale)).sorted()
    do {
      findings += try lint.findings(in: locales, jobs: threads)
    } catch {
      return errors.append(AlertShotError(error))
    }
    tableCount += 1
    for locale in locales { textCounts[locale, default: 0] += lint.keys.count }
  }
}
