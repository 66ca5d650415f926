/// One edit in a review, with every variant that it changes.
struct ReviewEntry {
  /// Places among the run's results. The first speaks for the others, and is in the development
  /// language if any is.
  let members: [Int]
  /// The alerts or the variants.
  let names: String
  /// What has changed, and in which languages.
  let words: String

  /// Passes are left out.
  static func all(of results: [SnapshotResult]) -> [ReviewEntry] {
    func edits(_ index: Int) -> [[String?]] {
      let result = results[index]
      let own =
        result.edits?.names ?? [
          "\(result.alert ?? result.name) \(result.explanation ?? result.message)"
        ]
      return own.map { [result.verdict, result.specFolder, $0] }
    }
    let failed = results.indices.filter { results[$0].outcome != .passed }
    let ranked = [true, false].flatMap { isFirst in
      failed.filter { (results[$0].edits?.isInSourceLanguage == true) == isFirst }
    }
    // Two edits that one variant speaks for are one entry, since its words tell of both.
    var speakers: [[String?]: Int] = [:]
    var members: [Int: [Int]] = [:]
    for index in ranked {
      for edit in edits(index) {
        let speaker = speakers[edit] ?? index
        speakers[edit] = speaker
        if members[speaker]?.last != index { members[speaker, default: []].append(index) }
      }
    }
    return members.keys.sorted().compactMap { members[$0] }.map { ReviewEntry($0, among: results) }
  }

  private init(_ members: [Int], among results: [SnapshotResult]) {
    self.members = members
    let own = members.map { results[$0] }
    let edits = own.compactMap(\.edits)
    let locales = edits.map(\.locale).distinct
    let alerts = own.map { $0.alert ?? $0.name }.distinct
    // An app's alerts have long names, and each has a variant for every style.
    let namesVariants =
      own.count == 1
      || (locales.count <= 1 && alerts.count == 1 && (own[0].source == nil || edits.isEmpty))
    names = namesVariants ? brief(own.map(\.name), most: 4) : brief(alerts, most: 3)
    let lost = edits.filter(\.losesTranslation).map(\.locale).distinct.count
    let isForeign = edits.first?.isInSourceLanguage == false
    let touched =
      namesVariants || (locales.count <= 1 && !isForeign)
      ? []
      : [(locales.count > 8 ? "in \(locales.count) languages" : "in " + brief(locales, most: 8))]
    let quoted = isForeign && locales.count > 8 ? ["quoted in " + locales[0]] : []
    let loss =
      lost == 0
      ? []
      : [
        lost == 1 ? "1 language loses its translation" : "\(lost) languages lose their translation"
      ]
    words = ([own[0].explanation ?? own[0].message] + touched + quoted + loss).joined(
      separator: "; ")
  }
}

extension [SnapshotResult] {
  /// How many alerts have a variant with this verdict, or for `passed` have no other.
  func alertCount(_ verdict: String) -> Int {
    grouped { $0.alert ?? $0.name }.count { variants in
      verdict == "passed"
        ? variants.allSatisfy { $0.verdict == verdict }
        : variants.contains { $0.verdict == verdict }
    }
  }
}
