/// The places where a search starts: every expression that may make an alert.
enum Seeds {
  /// In tokens. Anything larger that a view shows over itself is a screen.
  private static let largestOverlay = 500

  /// Those of iOS, and of `wrappers`. Each once, in a fixed order.
  static func stock(in survey: Survey) -> [Seed] {
    let index = survey.index
    let subjects =
      StockAlerts.types.map { Callers.Subject(type: $0, labels: StockAlerts.labels, in: index) }
      + (StockAlerts.methods + survey.wrappers.map(\.name)).map {
        .function($0, firstLabel: nil, .swift)
      }
    let callers = Callers(of: subjects, in: survey)
    let guesses = (index.mentions(of: ["message"])["message"] ?? []).compactMap(\.call).filter {
      $0.word == "initWithTitle" || Vocabulary.showsAlert($0.word)
    }
    let candidates = subjects.flatMap { callers[$0] }.filter(mayShowAlert)
    return (candidates + guesses).distinct.map { Seed(place: $0, kind: .stock) }
  }

  /// The app's own dialogs, toasts, banners and HUDs.
  static func custom(in survey: Survey) -> [Seed] {
    let index = survey.index
    var seeds: [Seed] = []
    var types: [String] = []
    // Most words are met again and again, so each slot remembers one that says nothing.
    var plain = [Spelling](repeating: "", count: 1 << 16)
    for unit in index.units {
      let file = unit.file
      for (position, token) in file.tokens.enumerated()
      where token.kind == .word && plain[token.spelling.bucket] != token.spelling {
        let isOverlay = ["overlay", "fullScreenCover", "ZStack"].contains(token.spelling)
        guard isOverlay || mayNameNotice(file.bytes(at: position)),
          let style = isOverlay ? "" : Vocabulary.standIn(for: file.text(at: position))
        else {
          plain[token.spelling.bucket] = token.spelling
          continue
        }
        guard let declaration = unit.declaration(around: position) else { continue }
        let place = Place(declaration: declaration, position: position)
        if isOverlay {
          if isConditionalOverlay(place) {
            seeds.append(Seed(place: place, kind: .overlay(standIn(near: place))))
          }
        } else if let call = noticeCall(from: place) {
          seeds.append(Seed(place: call, kind: .notice(style)))
        }
      }
      types += unit.declarations.filter {
        ($0.isType || $0.kind == .extension) && mayNameNotice($0.name.utf8)
          && Vocabulary.isNoticeType($0.name)
      }.map(\.fullName)
    }
    // `.init(…)` does not name its type.
    let subjects = types.distinct.map { name in
      index.type(name).flatMap { Callers.Subject($0, in: index) } ?? .types([name], labels: [])
    }
    let callers = Callers(of: subjects, in: survey)
    seeds += subjects.flatMap { callers[$0] }.filter { ["init", "Self"].contains($0.word) }.map {
      Seed(place: $0, kind: .notice("dialog"))
    }
    var seen: Set<Place> = []
    return seeds.filter { seen.insert($0.place).inserted }
  }

  /// A quick test, before a name is cut into words.
  private static func mayNameNotice(_ name: some Sequence<UInt8>) -> Bool {
    var window: UInt32 = 0
    return name.contains { byte in
      window = (window << 8 | UInt32(byte | 0x20)) & 0xFF_FFFF
      return noticeTrigrams.contains(window)
    }
  }

  private static let noticeTrigrams: [UInt32] = [
    "oas", "nac", "nne", "oti", "hud", "alo", "opu", "ler",
  ].map {
    $0.utf8.reduce(0) { $0 << 8 | UInt32($1) }
  }

  /// The call that a word which speaks of a notice is the name or the receiver of.
  private static func noticeCall(from place: Place) -> Place? {
    let file = place.file
    let word = place.word
    if place.isCall,
      word.isCapitalized ? Vocabulary.isNoticeType(word) : Vocabulary.showsNotice(word, on: nil)
    {
      let isBare =
        file[place.position + 2].spelling == ")" && file[place.position + 3].spelling == "."
      if !isBare { return place }
    }
    var next = place.position + 1
    for _ in 0..<8 {
      if file[next].kind == .word, file.language == .objectiveC || file[next - 1].spelling == "." {
        let member = Place(declaration: place.declaration, position: next)
        let isMade =
          member.word.hasPrefix("initWith")
          || member.word.lowercased().hasPrefix(word.words.last?.lowercased() ?? "")
            && word.isCapitalized
        if member.isCall,
          Vocabulary.showsNotice(member.word, on: word) || isMade && Vocabulary.isNoticeType(word)
        {
          return member
        }
      } else if file[next].spelling == "(", file[next + 1].spelling == ")" {
        next += 1
      } else if !(file.language == .swift ? [".", "?", "!"] : [".", "]"]).contains(
        file[next].spelling)
      {
        return nil
      }
      next += 1
    }
    return nil
  }

  /// The style that an overlay's function, its type or its first condition speaks of.
  private static func standIn(near place: Place) -> String? {
    var cursor = Cursor(place.file, place.position + 1..<place.file.tokens.count)
    cursor.take("(")
    var condition = Cursor(place.file, cursor.takeGroup("{") ?? 0..<0)
    condition.skip { $0.spelling == "if" }
    let words = condition.rest.prefix { place.file[$0].spelling != "{" }.map(place.file.text)
    return ([place.declaration.name, place.declaration.owner] + words).lazy.compactMap(
      Vocabulary.standIn
    ).first
  }

  /// Whether it is small, and shows something only now and then.
  private static func isConditionalOverlay(_ place: Place) -> Bool {
    let file = place.file
    var cursor = Cursor(file, place.position + 1..<file.tokens.count)
    let arguments = cursor.takeGroup("(") ?? 0..<0
    guard file.language == .swift, let content = cursor.takeGroup("{"),
      content.count <= largestOverlay
    else { return false }
    if file[place.position].spelling == "fullScreenCover" {
      return file.mentions("item", in: arguments)
    }
    var statements = Cursor(file, content)
    statements.skip { $0.spelling == "if" }
    let isOverContent =
      file[place.position].spelling != "ZStack"
      || ["content", "self"].contains(file[content.lowerBound].spelling)
    return isOverContent && !statements.isAtEnd
  }

  /// Apps have cases and functions named `alert` too. SwiftUI's says when the alert is shown.
  private static func mayShowAlert(_ place: Place) -> Bool {
    guard ["alert", "confirmationDialog"].contains(place.file[place.position].spelling) else {
      return true
    }
    var arguments = Cursor(place.file, place.position + 1..<place.file.tokens.count)
    let range = arguments.takeGroup("(") ?? 0..<0
    return ["isPresented", "item", "unwrapping"].contains { place.file.mentions($0, in: range) }
  }
}
