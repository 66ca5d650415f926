/// What could not be made out at a place.
struct SiteFacts {
  static let pastLimit =
    "the code that makes this alert is recursive or past the limit on work, so not all of it was followed; simplify it, or leave its file out with 'exclude'"

  let site: Site

  /// Their files start from the folder scanned.
  var all: [SourceFact] {
    let ofTexts = site.forms.flatMap(\.facts)
    guard site.findings[0].route.seed == .stock else { return ofTexts }
    let isCut = !limits.isEmpty || ofTexts.contains { $0.unreadReason != nil }
    let kinds: [SourceFact.Kind] =
      isCut ? limits.map { .unread(reason: $0) } : reasons.map { .unresolved(reason: $0) }
    return kinds.map { SourceFact($0, at: site.place.location) } + ofTexts
  }

  /// The limits that keep some of the place's alerts from being found.
  private var limits: [String] {
    [
      site.findings.contains { $0.exploration.passedLimit || $0.isCut } ? Self.pastLimit : nil,
      site.forms.count > ScanLimits.branches
        ? "this alert has \(site.forms.count) forms, which is past the limit of \(ScanLimits.branches); split it, or leave its file out with 'exclude'"
        : nil,
    ].compactMap { $0 }
  }

  private var reasons: [String] {
    let sketches = site.findings.flatMap(\.exploration.sketches)
    let uncalled = site.findings.compactMap(\.uncalledFunction).first.map {
      $0.kind == .initializer ? $0.owner : $0.name
    }
    // `UIAlertController()` only gives a variable its type.
    let isBlank = site.place.file[site.place.position + 2].spelling == ")"
    let unread = site.forms.lazy.flatMap(\.form.texts).compactMap(\.sample).first {
      $0.reason != nil
    }
    let cases: [(holds: Bool, reason: String)] = [
      (
        sketches.isEmpty,
        "this may show an alert, but the code around it could not be followed; add the alert to the spec"
      ),
      (
        sketches.contains(where: \.isGuess),
        "'\(sketches.first?.form.api ?? "")' is not in the source, and only its name says that it shows an alert; describe it under 'wrappers'"
      ),
      (
        uncalled != nil,
        "no call of '\(uncalled ?? "")' was found, so the texts of its alert are not known; add it to the spec if it is shown"
      ),
      (
        uncalled == nil && sketches.contains { !$0.unread.isEmpty } && !site.forms.isEmpty,
        "some of this alert's buttons are made where they could not be read; set 'buttons' for it in the spec"
      ),
      (
        !isBlank && !sketches.isEmpty && sketches.allSatisfy(\.form.texts.isEmpty),
        "this alert has no text and no button that could be read; add it to the spec"
      ),
      (
        unread != nil,
        "a sample stands for '\(unread?.name ?? "")', as \(unread?.reason ?? ""); choose its words under 'samples'"
      ),
    ]
    return cases.filter(\.holds).map(\.reason)
  }

  /// For an app with no catalogue, one fact about all its keys. `nearby` is a catalogue that
  /// lies just outside the folder scanned. Without one, SwiftUI's literals need none.
  static func missingCatalogue(for sites: [Site], nearby: () -> String?) -> SourceFact? {
    let all = sites.flatMap { site in
      site.forms.flatMap(\.form.texts).flatMap(\.parts).compactMap(\.key).map {
        (key: $0, site: site)
      }
    }
    let nearby = all.isEmpty ? nil : nearby()
    let keys = all.filter { nearby != nil || !$0.key.isPlainLiteral }
    return keys.first.map {
      SourceFact(
        .noCatalogue(keys: keys.map(\.key.key).distinct, nearby: nearby), at: $0.site.place.location
      )
    }
  }
}
