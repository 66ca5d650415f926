/// Lints catalogues alone, with no spec.
struct CatalogueRun: Sendable {
  private(set) var findings: [Finding] = []
  private(set) var errors: [AlertShotError] = []
  private(set) var tableCount: Int = 0
  /// Keys times locales.
  private(set) var textCount: Int = 0

  private(set) var paths: [String] = []
  /// The operands that are specs, or folders that have one.
  private(set) var otherOperands: [String] = []

  /// `locales` narrows the run, unless it is empty.
  init(_ operands: [String], locales: [String], cache: CatalogueCache, threads: Int) {
    let wanted = Suggestion.match("all", in: locales) == nil ? locales : []
    var seen: Set<ObjectIdentifier> = []
    var unmatched = wanted
    for operand in operands {
      let paths = catalogues(in: operand, cache: cache)
      self.paths += paths
      guard !paths.isEmpty else {
        otherOperands.append(operand)
        continue
      }
      var isEmpty = true
      for table in paths.flatMap({ CatalogueLint.tables(at: $0, cache: cache) }) {
        do {
          let lint = try table.get()
          isEmpty =
            isEmpty && (lint.keys.isEmpty || lint.locales.isEmpty)
            && lint.table.sourceFailure == nil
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

  /// None for a spec, or a folder that has one. An app's folder may hold other tools' YAML.
  private mutating func catalogues(in operand: String, cache: CatalogueCache) -> [String] {
    if CatalogueSearch.isCatalogue(operand) { return [operand] }
    guard cache.files.isFolder(operand),
      !((try? SpecFile.all(in: operand, of: cache.files)) ?? []).contains(where: {
        $0.kind(cache) == .spec
      })
    else { return [] }
    let (found, failures) = CatalogueSearch.folders(under: operand, in: cache.files)
    findings += failures.map {
      Finding(
        inSource: Diagnostic(.unreadableSource, $0.message, severity: .error, at: $0.location))
    }
    return found
  }

  private mutating func check(_ lint: CatalogueLint, in wanted: [String], threads: Int) throws {
    let locales =
      wanted.isEmpty ? lint.locales : Set(wanted.compactMap(lint.nearestLocale)).sorted()
    findings += try lint.findings(in: locales, jobs: threads)
    tableCount += 1
    textCount += lint.keys.count * locales.count
  }
}
