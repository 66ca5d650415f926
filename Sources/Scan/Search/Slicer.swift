/// Runs only the statements that matter to a target. On the way to it every statement is put off, and
/// is run when something that it declares or changes is first read. So a function with many alerts
/// costs each of them only its own lines.
final class Slicer {
  /// How many of the `guard`s before a target are checked, though nothing reads what they bind.
  private static let exitsChecked = 12

  /// How many statements before a variable's last reset are run because they read it.
  private static let readersChecked = 64

  /// A block on the way to a target.
  private final class Passage {
    let block: ParsedBlock
    let scope: Scope
    let mentions: Mentions
    /// The word at the target. Other statements that have it are most likely other alerts.
    let word: Spelling
    /// The statement being run.
    var cursor: Int
    var done: Set<Int> = []
    /// For each name, the statement before which all that change it have been run.
    var caughtUp: [Spelling: Int] = [:]
    var isFinished = false

    init(_ block: ParsedBlock, in scope: Scope, mentions: Mentions, word: Spelling, cursor: Int) {
      (self.block, self.scope, self.mentions, self.word, self.cursor) = (
        block, scope, mentions, word, cursor
      )
    }

    func isOtherSite(_ number: Int, _ name: Spelling) -> Bool {
      let one = number..<number + 1
      let callsOther = mentions.calls[name]?[number]?.contains { $0 != word } ?? false
      return !callsOther && mentions.uses[word]?.within(one).isEmpty == false
        && mentions.changes[name]?.within(one).isEmpty ?? true
    }
  }

  private let survey: Survey
  private var passages: [Passage] = []
  /// The names, by frame, that hold what was made at the target or an object that belongs to it.
  private var live: [ObjectIdentifier: Set<Spelling>] = [:]

  /// For a name, the objects and closures that have stood in one statement with it. Either may now
  /// change what the other holds.
  private var links: [Spelling: Set<String>] = [:]

  init(_ survey: Survey) {
    self.survey = survey
  }

  /// `nil` for a block that is to be run whole.
  func run(_ block: ParsedBlock, in scope: Scope) throws -> Flow? {
    let frame = scope.frame
    let statements = block.statements
    guard let target = frame.target, block.span.contains(target), statements.count > 1,
      frame.declaration.kind != .initializer
    else { return nil }
    let number = statements.indices.firstWhereSorted { statements[$0].span.upperBound > target }
    guard number < statements.count else { return nil }
    let mentions = survey.mentions.value(for: ObjectIdentifier(block)) {
      Mentions(block, in: frame.file)
    }
    let passage = Passage(
      block, in: scope, mentions: mentions, word: frame.file[target].spelling, cursor: number)
    passages.append(passage)
    defer { passage.isFinished = true }
    for exit in mentions.exits.within(0..<number).suffix(Self.exitsChecked) {
      guard case .next = try run(exit, of: passage) else { throw Interruption.impossible }
    }
    var flow = try run(number, of: passage)
    live[ObjectIdentifier(frame), default: []].formUnion(
      mentions.results[number].map(Mentions.spelling))
    while case .next = flow, frame.target == nil, let next = following(in: passage) {
      passage.cursor = next
      flow = try run(next, of: passage)
      let named = mentions.results[next].filter {
        scope.variable($0, at: .max).map { Self.isReference($0.value) } == true
      }
      live[ObjectIdentifier(frame), default: []].formUnion(named.map(Mentions.spelling))
    }
    // Beyond this block, its locals' names mean other things.
    live[ObjectIdentifier(frame)] = live[ObjectIdentifier(frame)]?.filter { name in
      mentions.declarations[name] == nil
        || passages.contains { $0 !== passage && $0.mentions.declarations[name] != nil }
    }
    return flow
  }

  /// Lets what follows an assignment in its block be read too, up to the next of the same name. A
  /// title and a message that are set together then stay together.
  func includeRestOfBlock(until name: String, holding position: Int) {
    guard let passage = passages.last,
      let statement = passage.block.statements[safe: passage.cursor],
      statement.span.contains(position), case .expression = statement.kind
    else { return }
    let count = passage.block.statements.count
    let end =
      passage.mentions.changes[Mentions.spelling(name)]?.within(passage.cursor + 1..<count).first
      ?? count
    passage.caughtUp[Mentions.spelling(name)] = count
    (openEnd, passage.isFinished) = ((passage, end), true)
  }

  private var openEnd: (passage: Passage, end: Int)?

  /// Call it once a leg has ended.
  func endLeg() {
    if let openEnd { openEnd.passage.cursor = openEnd.end }
    openEnd = nil
  }

  func willRead(_ text: String) throws {
    guard !passages.isEmpty, text != "self" else { return }
    var pending = [text]
    var seen: Set = [text]
    while let next = pending.popLast() {
      try catchUp(on: next)
      pending += (links[Mentions.spelling(next)] ?? []).sorted().filter { seen.insert($0).inserted }
    }
  }

  private func catchUp(on text: String) throws {
    let name = Mentions.spelling(text)
    var due: [(passage: Passage, declaration: Int, start: Int)] = []
    var settledFrames: [Frame] = []
    var declaredFrames: [Frame] = []
    var isMutable = false
    for passage in passages.reversed() where passage.mentions.uses[name] != nil {
      let frame = passage.scope.frame
      guard !declaredFrames.contains(where: { $0 === frame }) else { continue }
      let declaration = passage.mentions.declarations[name]?.within(0..<passage.cursor).last
      let reset = passage.mentions.resets[name]?.within(0..<passage.cursor).last
      if let declaration {
        if !passage.done.contains(declaration) { try runAndLink(declaration, of: passage) }
        isMutable =
          isMutable || frame.file.language != .swift
          || frame.file[passage.block.statements[declaration].span.lowerBound].spelling != "let"
        if !passage.isFinished { declaredFrames.append(frame) }
      }
      let isSettled = settledFrames.contains { $0 === frame }
      due.append(
        (passage, declaration ?? 0, isSettled ? passage.cursor : max(declaration ?? 0, reset ?? 0)))
      if reset != nil { settledFrames.append(frame) }
    }
    for (passage, declaration, start) in due.reversed() {
      if isMutable {
        try runReaders(of: name, in: passage, among: declaration..<max(declaration, start))
      }
      try catchUp(passage, on: text, from: start, isMutable: isMutable)
    }
  }

  /// What comes before a variable's last reset cannot change it, but may read what it was.
  private func runReaders(of name: Spelling, in passage: Passage, among range: Range<Int>) throws {
    let mentions = passage.mentions
    for number in (mentions.uses[name] ?? []).within(range).suffix(Self.readersChecked)
    where !passage.done.contains(number) {
      let isSkipped = [mentions.uses[passage.word], mentions.resets[name]].contains {
        $0?.within(number..<number + 1).isEmpty == false
      }
      if !isSkipped { try runAndLink(number, of: passage) }
    }
  }

  /// Runs a statement, and notes the objects and the closures that it names.
  private func runAndLink(_ number: Int, of passage: Passage) throws {
    _ = try run(number, of: passage)
    let file = passage.scope.frame.file
    let words = passage.block.statements[number].span.filter { file[$0].kind == .word }
    let references = words.map(file.text).distinct.filter {
      passage.scope.variable($0, at: .max).map { Self.isReference($0.value) } == true
    }
    guard !references.isEmpty else { return }
    for word in words { links[file[word].spelling, default: []].formUnion(references) }
  }

  private func catchUp(_ passage: Passage, on text: String, from start: Int, isMutable: Bool) throws
  {
    let name = Mentions.spelling(text)
    let value = passage.scope.variable(text, at: .max)?.value
    let isReference = value.map(Self.isReference) ?? false
    if value?.object != nil {
      live[ObjectIdentifier(passage.scope.frame), default: []].insert(name)
    }
    let first = max(start, passage.caughtUp[name] ?? 0)
    let end = passage.cursor
    guard first < end else { return }
    // Whatever reads a variable must run before what changes it next.
    let isShared =
      isReference
      || (isMutable
        && (passage.mentions.changes[name] != nil || passage.mentions.calls[name] != nil))
    for number in ((isShared ? passage.mentions.uses : passage.mentions.changes)[name] ?? [])
      .within(first..<end)
    {
      passage.caughtUp[name] = number
      guard !passage.done.contains(number), !passage.isOtherSite(number, name) else { continue }
      try runAndLink(number, of: passage)
    }
    passage.caughtUp[name] = max(end, passage.caughtUp[name] ?? 0)
  }

  /// The next statement that may change what the target made, or hand it back.
  private func following(in passage: Passage) -> Int? {
    let rest = passage.cursor + 1..<passage.block.statements.count
    let frame = ObjectIdentifier(passage.scope.frame)
    let uses = (live[frame] ?? []).compactMap { name -> Int? in
      let ends = [passage.mentions.resets[name], passage.mentions.declarations[name]].compactMap {
        $0?.within(rest).first
      }
      return passage.mentions.uses[name]?.within(rest.lowerBound..<(ends.min() ?? rest.upperBound))
        .prefix(256).first { !passage.isOtherSite($0, name) }
    }
    return (uses + passage.mentions.returns.within(rest).prefix(1)).min()
  }

  /// Runs a statement as of its own place, unless it has been run.
  private func run(_ number: Int, of passage: Passage) throws -> Flow {
    guard passage.done.insert(number).inserted else { return .next(nil) }
    let statement = passage.block.statements[number]
    guard number != passage.cursor, let depth = passages.firstIndex(where: { $0 === passage })
    else {
      return try Statements(passage.scope).run(statement)
    }
    let (cursor, later) = (passage.cursor, passages[(depth + 1)...])
    let interpreter = passage.scope.interpreter
    let frame = passage.scope.frame
    let state = (
      interpreter.listDepth, interpreter.openLoopStart, interpreter.leaning, frame.isAside
    )
    // A reset that a later one has replaced is run only for what else it does.
    let replaced = passage.mentions.results[number].first { name in
      passage.mentions.resets[Mentions.spelling(name)]?.last { passage.done.contains($0) }.map {
        $0 > number
      } == true
    }
    let variable = replaced.flatMap { passage.scope.variable($0, at: .max) }
    let latest = variable?.value
    defer { if let latest { variable?.value = latest } }
    passages.removeLast(later.count)
    passage.cursor = number
    (interpreter.listDepth, interpreter.openLoopStart, interpreter.leaning, frame.isAside) = (
      0, nil, nil, false
    )
    defer {
      passage.cursor = cursor
      passages += later
      (interpreter.listDepth, interpreter.openLoopStart, interpreter.leaning, frame.isAside) = state
    }
    let flow = try interpreter.nested { try Statements(passage.scope).run(statement) }
    // What it declares is older than the loop that has asked for it.
    for name in passage.mentions.results[number] {
      guard let start = state.1, let variable = passage.scope.variable(name, at: .max) else {
        continue
      }
      variable.serial = min(variable.serial, start - 1)
    }
    return flow
  }

  private static func isReference(_ value: Value) -> Bool {
    switch value {
    case .object, .function: true
    case .record(let record): record.fields.values.contains { $0.object != nil }
    default: false
    }
  }
}
