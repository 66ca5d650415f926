/// What is odd about the texts at a place, and what could not be made out there.
struct SiteFacts {
  let site: Site
  let catalogues: Catalogues

  /// Their files start from the folder scanned.
  var all: [SourceFact] {
    let kinds: [SourceFact.Kind] =
      limits.isEmpty ? reasons.map { .unresolved(reason: $0) } : limits.map { .unread(reason: $0) }
    return kinds.map { SourceFact($0, at: site.place.location) } + facts(about: site.forms)
  }

  func facts(about forms: [AlertForm<Wording>]) -> [SourceFact] {
    // The scan as a whole reports keys that have no catalogue.
    guard !catalogues.isEmpty else { return [] }
    return forms.flatMap { $0.hidingSecrets { _ in nil }.texts }.distinct.flatMap(facts(_:))
  }

  /// The limits that keep some of the place's alerts from being found.
  private var limits: [String] {
    let isCut = site.findings.contains { $0.exploration.passedLimit || $0.isCut }
    return [
      isCut
        ? "the code that makes this alert is recursive or past the limit on work, so not all of it was followed; simplify it, or leave its file out with 'exclude'"
        : nil,
      site.forms.count > ScanLimits.branches
        ? "this alert has \(site.forms.count) forms, which is past the limit of \(ScanLimits.branches); split it, or leave its file out with 'exclude'"
        : nil,
    ].compactMap { $0 }
  }

  private var reasons: [String] {
    let sketches = site.findings.flatMap(\.exploration.sketches)
    let name = site.place.declaration.name
    let cases: [(holds: Bool, reason: String)] = [
      (
        sketches.isEmpty,
        "this may show an alert, but the code around it could not be followed; add the alert to the spec"
      ),
      (
        sketches.contains(where: \.isGuess),
        "'\(site.forms.first?.api ?? "")' is not in the source, and only its name says that it shows an alert; describe it under 'wrappers'"
      ),
      (
        site.findings.contains { $0.followUp == .wrapper && !$0.isCut },
        "no call of '\(name)' was found, so the texts of its alert are not known; add it to the spec if it is shown"
      ),
      (
        sketches.contains(where: \.hasUnreadButtons) && !site.forms.isEmpty,
        "some of this alert's buttons are made where they could not be read; set 'buttons' for it in the spec"
      ),
      (
        !sketches.isEmpty && sketches.allSatisfy(\.form.texts.isEmpty),
        "this alert has no text and no button that could be read; add it to the spec"
      ),
    ]
    let reasons = cases.filter(\.holds).map(\.reason)
    let texts = site.forms.flatMap { [$0.title, $0.message] }.compactMap { $0 }
    guard reasons.isEmpty, !texts.isEmpty, texts.allSatisfy({ $0.sampleName != nil }) else {
      return reasons
    }
    return [
      "this alert's words are only known at run time, so samples stand for them; choose them under 'samples'"
    ]
  }

  private func facts(_ text: Wording) -> [SourceFact] {
    switch text {
    case .literal(let words) where words.count(where: \.isLetter) > 1:
      return [SourceFact(.literal(words), at: location(of: words))]
    case .key(let key):
      let inner = key.arguments.filter { $0.key != nil }.flatMap(facts(_:))
      // A table that could not be read may have the key.
      guard key.table == nil, catalogues.failures.isEmpty else { return inner }
      let nearest = catalogues.nearest(to: key.key, in: key.tableName, near: site.place.file.path)
      return [
        SourceFact(
          .missingKey(key.key, table: key.tableName, nearest: nearest), at: location(of: key.key))
      ] + inner
    case .joined(let pieces): return pieces.flatMap(facts(_:))
    default: return []
    }
  }

  /// For an app with no catalogue, one fact about all its keys. `nearby` is a catalogue that
  /// lies just outside the folder scanned. Without one, SwiftUI's literals need none.
  static func missingCatalogue(for sites: [Site], nearby: () -> String?) -> SourceFact? {
    let all = sites.flatMap { site in
      site.forms.flatMap(\.texts).flatMap(\.parts).compactMap(\.key).map { (key: $0, site: site) }
    }
    let nearby = all.isEmpty ? nil : nearby()
    let keys = all.filter { nearby != nil || !$0.key.isPlainLiteral }
    return keys.first.map {
      SourceFact(
        .noCatalogue(keys: keys.map(\.key.key).distinct, nearby: nearby), at: $0.site.place.location
      )
    }
  }

  /// The line where the words are written, if they are on the way to the alert; else the alert's.
  private func location(of words: String) -> FileLocation {
    for step in site.findings.flatMap(\.route.steps) {
      let file = step.place.file
      let written = step.place.declaration.span.filter {
        file[$0].kind == .characters && file.bytes(at: $0).elementsEqual(words.utf8)
      }
      guard
        let nearest = written.min(by: {
          abs($0 - step.place.position) < abs($1 - step.place.position)
        })
      else { continue }
      return Place(declaration: step.place.declaration, position: nearest).location
    }
    return site.place.location
  }
}

extension Place {
  var location: FileLocation { FileLocation(file: file.path, line: file.line(of: position)) }
}
