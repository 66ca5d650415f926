extension LayoutRecord {
  /// What has changed, as part of a sentence. `nil` if it is nothing that a record holds.
  func changes(since old: LayoutRecord) -> String? {
    var roles: [String] = []
    for part in parts + old.parts where !roles.contains(part.role) { roles.append(part.role) }
    var clauses = style == old.style ? [] : ["the style was \(old.style) and is \(style)"]
    clauses += roles.flatMap { Self.changes(from: old[$0], to: self[$0]) }
    var text = clauses.joined(separator: "; ")
    if let stacks = buttonsStack, old.buttonsStack == !stacks {
      text +=
        (text.isEmpty ? "" : ", and ") + (stacks ? "the buttons stack" : "the buttons share a row")
    }
    return text.isEmpty ? cardChange(since: old) : text
  }

  /// Whether both have the same words, apart from the parts that `isIgnored` picks by their frames.
  func hasWords(of old: LayoutRecord, unless isIgnored: (Rect) -> Bool) -> Bool {
    let (now, then) = (parts.filter { $0.text != nil }, old.parts.filter { $0.text != nil })
    return now.count == then.count
      && zip(now, then).allSatisfy { $0.text == $1.text || isIgnored($0.frame) }
  }

  private subscript(role: String) -> [Part] { parts.filter { $0.role == role } }

  /// `nil` where there are too few to tell.
  private var buttonsStack: Bool? {
    let last = self["button"].suffix(2).map(\.frame.y)
    return last.count < 2 ? nil : abs(last[0] - last[1]) > 1
  }

  private func cardChange(since old: LayoutRecord) -> String? {
    func size(_ rect: Rect) -> String { "\(rect.width.text())x\(rect.height.text()) pt" }
    func place(_ rect: Rect) -> String { "(\(rect.x.text()), \(rect.y.text()))" }
    if size(card) != size(old.card) { return "the card was \(size(old.card)) and is \(size(card))" }
    return place(card) == place(old.card)
      ? nil : "the card moved from \(place(old.card)) to \(place(card))"
  }

  /// Parts of one role are matched by their words, first at their own place in the list. Those that
  /// are left over are matched in their order.
  private static func changes(from old: [Part], to new: [Part]) -> [String] {
    let stayed = Set(zip(old.indices, new).filter { old[$0].text == $1.text }.map(\.0))
    var unmatched = old.indices.filter { !stayed.contains($0) }
    let twins = new.enumerated().map { index, part in
      stayed.contains(index)
        ? index
        : unmatched.firstIndex { old[$0].text == part.text }.map { unmatched.remove(at: $0) }
    }
    let isOneOfMany = max(old.count, new.count) > 1 || new.first?.role == "button"
    var clauses = zip(new, twins).flatMap { part, twin -> [String] in
      if let twin {
        let name = isOneOfMany ? part.name : "the \(part.role)"
        return part.looks(since: old[twin]).map { ["\(name) \($0)"] } ?? []
      }
      guard !unmatched.isEmpty else { return ["\(part.name) is new"] }
      let before = old[unmatched.removeFirst()]
      let (was, now) = String.excerpts(before.text ?? "", part.text ?? "")
      let which =
        part.isCancel && before.color == part.color ? "the cancel" : isOneOfMany ? "a" : "the"
      return ["\(which) \(part.role) was '\(was)' and is '\(now)'"]
        + (part.looks(since: before).map { ["it " + $0] } ?? [])
    }
    clauses += unmatched.map { "\(old[$0].name) is gone" }
    let order = twins.compactMap { $0 }
    if clauses.isEmpty, order != order.sorted() {
      clauses.append("the \(new[0].role)s are in another order")
    }
    return clauses
  }
}

extension LayoutRecord.Part {
  fileprivate var name: String { "the \(role)" + (text.map { " '\($0.excerpt)'" } ?? "") }

  /// How it is set otherwise than `old`, as what follows its name.
  fileprivate func looks(since old: Self) -> String? {
    let numbers = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    var changes: [String] = []
    if lines.count != old.lines.count {
      let count = lines.count < numbers.count ? numbers[lines.count] : String(lines.count)
      changes.append("now takes \(count) line\(lines.count == 1 ? "" : "s")")
    } else if text == old.text, lines != old.lines, !isTruncated, !old.isTruncated {
      changes.append("breaks in other places")
    }
    if isTruncated != old.isTruncated {
      changes.append(isTruncated ? "is now cut" : "is no longer cut")
    }
    if fontSize.text() != old.fontSize.text() {
      changes.append("is set at \(fontSize.text()) pt, not \(old.fontSize.text())")
    }
    if color != old.color {
      changes.append(
        "is \(color.isEmpty ? "faint" : color), not \(old.color.isEmpty ? "faint" : old.color)")
    }
    return changes.isEmpty ? nil : changes.joined(separator: " and ")
  }
}

extension String {
  private static let longestExcerpt = 200

  var excerpt: String { count > Self.longestExcerpt ? prefix(Self.longestExcerpt) + "…" : self }

  /// Two long texts, cut to the stretch in which they part.
  static func excerpts(_ old: String, _ new: String) -> (String, String) {
    guard Swift.max(old.count, new.count) > longestExcerpt else { return (old, new) }
    let skipped = Swift.max(0, zip(old, new).prefix { $0 == $1 }.count - 40)
    let mark = skipped > 0 ? "…" : ""
    return (
      mark + String(old.dropFirst(skipped)).excerpt, mark + String(new.dropFirst(skipped)).excerpt
    )
  }
}
