/// Says which variant of an earlier revision each variant of a project is.
struct Pairing {
  /// One alert, with all its variants.
  private struct Alert {
    let jobs: [Job]
    let first: Variant

    var folder: String { jobs[0].folder }
    var name: [String] { [folder, first.name] }

    /// All that the code says of it.
    var contents: [AnyHashable] {
      let alert = first.alert
      return [folder, alert.title, alert.message, alert.buttons, alert.fields, alert.kind]
    }

    /// Its title and its message, if it has either.
    var headings: [AnyHashable]? {
      first.alert.hasTexts ? [folder, first.alert.title, first.alert.message] : nil
    }

    /// A found alert's name starts with its type and its function, and goes on with its words.
    func place(nameParts: Int) -> [String]? {
      first.source.map {
        [folder, $0.file] + first.name.split(separator: ".").prefix(nameParts).map(String.init)
      }
    }

    /// Its file and one of its texts.
    func place(with text: Text?) -> [AnyHashable]? {
      first.source.flatMap { source in text.map { [folder, source.file, $0] } }
    }
  }

  /// Those that are gone come last.
  private(set) var pairs: [(old: Job?, new: Job?)] = []

  /// Alerts are paired by what they show, by name and then by their place, so moved code is no change.
  init(old: [Job], new: [Job]) {
    let (olds, news) = (Self.alerts(of: old), Self.alerts(of: new))
    var partners: [Int: Int] = [:]
    var free = Set(olds.indices)
    // An alert that is written in a spec is known by its name alone.
    func found(_ identity: @escaping (Alert) -> AnyHashable?) -> (Alert) -> AnyHashable? {
      { $0.first.source == nil ? nil : identity($0) }
    }
    let identities: [(Alert) -> AnyHashable?] = [
      { $0.contents + [$0.name] }, found { $0.contents + [$0.first.source?.file] },
      found { $0.contents }, { $0.name }, found { $0.headings },
      { $0.place(with: $0.first.alert.title) }, { $0.place(with: $0.first.alert.message) },
      found { alert in
        alert.first.alert.message.map { [$0, alert.first.alert.buttons] as [AnyHashable] }
      },
      { $0.place(nameParts: 2) },
      { alert in alert.place(nameParts: 1).map { [$0, alert.first.alert.buttons] as [AnyHashable] }
      },
    ]
    for identity in identities {
      var waiting = Dictionary(grouping: free.sorted(by: >)) { identity(olds[$0]) }
      for index in news.indices where partners[index] == nil {
        guard let key = identity(news[index]), let partner = waiting[key]?.popLast() else {
          continue
        }
        partners[index] = partner
        free.remove(partner)
      }
    }
    var gone = free.sorted().flatMap { olds[$0].jobs }
    for (index, alert) in news.enumerated() {
      gone += pair(partners[index].map { olds[$0].jobs } ?? [], with: alert.jobs)
    }
    pairs += gone.map { ($0, nil) }
  }

  private static func alerts(of jobs: [Job]) -> [Alert] {
    jobs.grouped(by: \.entry).map { Alert(jobs: $0, first: $0[0].variant) }
  }

  /// Variants are the same if their names end alike, or else if they are on one screen in one
  /// style. Returns the old ones that are left over.
  private mutating func pair(_ old: [Job], with new: [Job]) -> [Job] {
    guard old.first?.matrix != new.first?.matrix else {
      pairs += zip(old, new).map { ($0, $1) }
      return []
    }
    var partners = [Job?](repeating: nil, count: new.count)
    var rest = old
    for identity in [\.values, \.settings] as [(Variant) -> [String]] where !rest.isEmpty {
      var waiting = Dictionary(grouping: rest) { identity($0.variant) }
      for index in new.indices where partners[index] == nil {
        partners[index] = waiting[identity(new[index].variant)]?.popLast()
      }
      rest = waiting.values.joined().sorted { $0.index < $1.index }
    }
    pairs += zip(partners, new).map { ($0, $1) }
    return rest
  }
}
