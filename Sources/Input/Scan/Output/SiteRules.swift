import AlertShotCore

/// What is wrong with the texts at a place, and what could not be made out there.
struct SiteRules {
  let site: Site
  let catalogues: Catalogues

  /// Their files start from the folder scanned.
  var diagnostics: [Diagnostic] {
    let place = site.place.location
    let unread = limits.map { Diagnostic(.unreadableSource, $0, severity: .error, at: place) }
    let unresolved =
      unread.isEmpty ? reasons.map { Diagnostic(.unresolvedAlert, $0, at: place) } : []
    return unread + unresolved + faults(in: site.forms)
  }

  func faults(in forms: [AlertForm<Wording>]) -> [Diagnostic] {
    // The scan as a whole reports keys that have no catalogue.
    guard !catalogues.isEmpty else { return [] }
    return forms.flatMap { $0.hidingSecrets { _ in nil }.texts }.distinct.flatMap(findings)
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
        site.findings.contains { $0.lead == .wrapper && !$0.isCut },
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

  private func findings(_ text: Wording) -> [Diagnostic] {
    switch text {
    case .literal(let words) where words.count(where: \.isLetter) > 1:
      let message =
        "'\(Self.excerpt(words))' is shown as it is in every language; look it up in a catalogue"
      var finding = Diagnostic(.unlocalizedText, message, at: location(of: words))
      finding.topic = words
      return [finding]
    case .key(let key):
      let inner = key.arguments.filter { $0.key != nil }.flatMap(findings)
      // A table that could not be read may have the key.
      guard key.table == nil, catalogues.failures.isEmpty else { return inner }
      let nearest = catalogues.nearest(to: key.key, in: key.tableName, near: site.place.file.path)
      let message =
        "no locale of the table \(key.tableName) has the key '\(Self.excerpt(key.key))'; "
        + (nearest.map { "did you mean '\(Self.excerpt($0))'?" } ?? "add it to the catalogue")
      return [Diagnostic(.unknownKey, message, key: key.key, at: location(of: key.key))] + inner
    case .joined(let pieces): return pieces.flatMap(findings)
    default: return []
    }
  }

  /// For an app with no catalogue, one finding about all its keys. `nearby` is a catalogue that
  /// lies just outside the folder scanned. Without one, SwiftUI's literals need none.
  static func missingCatalogue(for sites: [Site], nearby: () -> String?) -> Diagnostic? {
    let all = sites.flatMap { site in
      site.forms.flatMap(\.texts).flatMap(\.parts).compactMap(\.key).map { (key: $0, site: site) }
    }
    let nearby = all.isEmpty ? nil : nearby()
    let keys = all.filter { nearby != nil || !$0.key.isPlainLiteral }
    guard let first = keys.first else { return nil }
    let count = Set(keys.map(\.key.key)).count
    let others = count == 1 ? "" : ", or for \(count - 1) more"
    var finding = Diagnostic(
      .unknownKey,
      "the folder scanned has no catalogue for the key '\(excerpt(first.key.key))'\(others); name \(nearby ?? "one") with 'strings', or scan a folder that holds it",
      at: first.site.place.location)
    finding.topic = "no catalogue"
    return finding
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

  private static func excerpt(_ words: String) -> String {
    let line = words.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return line.count > 60 ? line.prefix(59) + "…" : line
  }
}

extension Place {
  var location: FileLocation { FileLocation(file: file.path, line: file.line(of: position)) }
}
