/// The findings that are known, and do not fail.
package struct Baseline: Sendable {
  /// What a finding is known by: nothing that changes when lines move or a message is reworded.
  package struct Entry: Hashable, Sendable {
    package var rule: String
    package var severity: String
    package var alert: String?
    package var file: String?
    package var key: String?
    /// The words, or the part of the card, where there is no key.
    var about: String?
    package var locale: String?
    /// For a fault of the layout, which on a further screen is a further fault.
    package var screen: String?
  }

  /// What tells two findings of one rule apart, beside their key or their words.
  package enum Scope: Sendable {
    case file
    /// A catalogue's files have one name in every `.lproj` folder.
    case localizedFile
    case locale, alert, screen
  }

  /// An entry, and where it stands in the file.
  package typealias Line = (entry: Entry, location: FileLocation?)

  /// The flags that chose the variants and the rules of the run that wrote it.
  package var flags = ""
  /// The specs and catalogues of that run, from the baseline's folder.
  package var inputs: [String] = []
  /// An entry comes once for each cause that it stands for.
  package var lines: [Line] = []

  /// The findings that it does not hold, and its entries that none of them needs.
  func sift(_ findings: [Finding]) -> (new: [Finding], unneeded: [Line]) {
    sift(findings, by: Claim.init(_:))
  }

  private func sift(_ findings: [Finding], by claim: (Finding) -> Claim) -> (
    new: [Finding], unneeded: [Line]
  ) {
    var spare = Dictionary(grouping: lines.indices) { lines[$0].entry }
    var verdicts: [Claim: Bool] = [:]
    let new = findings.filter { finding in
      let claim = claim(finding)
      let isNew = verdicts[claim] ?? (spare[claim.entry]?.popLast() == nil)
      verdicts[claim] = isNew
      return isNew
    }
    return (new, spare.values.joined().sorted().map { lines[$0] })
  }

  /// Those of `findings` that `earlier` did not have, wherever their code has moved to since.
  package static func findings(_ findings: [Finding], notAmong earlier: [Finding]) -> [Finding] {
    let known = earlier.filter { $0.diagnostic.rule != .unreadableSource }.map(Claim.init(movable:))
    let baseline = Baseline(lines: known.distinct.map { ($0.entry, nil) })
    return baseline.sift(findings, by: Claim.init(movable:)).new
  }

  /// The entries that `findings` need.
  package static func entries(for findings: [Finding]) -> [Entry] {
    findings.map(Claim.init(_:)).distinct.map(\.entry)
  }

  /// The findings that share one are a single fault, seen in several variants.
  private struct Claim: Hashable {
    var entry: Entry
    let cause: Cause.Identity

    init(_ finding: Finding) {
      entry = Entry(finding)
      cause = Cause.Identity(finding)
    }

    /// It is known by what is wrong, and not by its alert or its source file.
    init(movable finding: Finding) {
      self.init(finding)
      let diagnostic = finding.diagnostic
      entry.alert = nil
      entry.about = diagnostic.topic ?? diagnostic.message
      if diagnostic.rule != .catalogueSyntax { entry.file = nil }
      // That a text is missing is said in other words where an alert shows it.
      if diagnostic.rule == .missingTranslation, entry.key != nil { entry.about = nil }
    }
  }
}

extension Baseline.Entry {
  /// A fault of a catalogue or of the source is the same in whichever alert it is met.
  fileprivate init(_ finding: Finding) {
    let diagnostic = finding.diagnostic
    self.init(
      rule: diagnostic.rule.description, severity: diagnostic.severity.rawValue,
      key: diagnostic.key, about: diagnostic.key == nil ? diagnostic.topic : nil)
    let path = finding.location.file
    switch LintRules.all.first(where: { $0.rule == diagnostic.rule })?.scope ?? .screen {
    case .file: file = FilePath.name(path)
    case .localizedFile:
      let folder = FilePath.name(FilePath.parent(path))
      file = FilePath.join(FilePath.suffix(folder) == "lproj" ? folder : "", FilePath.name(path))
    case .locale: locale = finding.locale
    case .alert: alert = finding.variant?.name
    case .screen:
      alert = finding.variant?.name
      locale = finding.locale
      screen = finding.variant?.screen
    }
  }

  /// Such as `text-shrunk of 'quit.title' in quit, de`.
  package var phrase: String {
    let places = [alert, file, locale].compactMap { $0 }
    return rule + ((key ?? about).map { " of '\($0.prefix(60))'" } ?? "")
      + (places.isEmpty ? "" : " in " + places.joined(separator: ", "))
  }
}
