/// Matches the names that people type against the names that we know.
package enum Suggestion {
  /// A name without case, spaces, hyphens or underscores: `text-size` and `textSize` agree.
  package static func folded(_ name: String) -> String {
    // Most names are folded already.
    if name.utf8.allSatisfy({ $0 >= UInt8(ascii: "a") && $0 <= UInt8(ascii: "z") }) { return name }
    let kept = name.lowercased().utf8.filter {
      $0 != UInt8(ascii: "-") && $0 != UInt8(ascii: "_") && $0 != UInt8(ascii: " ")
    }
    return String(decoding: kept, as: UTF8.self)
  }

  /// The known name that `typed` spells, in any case and with any word separator.
  package static func match(_ typed: String, in known: [String]) -> String? {
    if known.contains(typed) { return typed }
    let wanted = folded(typed)
    return known.first { folded($0) == wanted }
  }

  /// The case that `typed` spells. Otherwise throws `complaint`, followed by the cure.
  package static func choice<Value: CaseIterable & RawRepresentable>(
    _ typed: String, of type: Value.Type, complaint: String? = nil
  ) throws -> Value where Value.RawValue == String {
    let names = type.allCases.map(\.rawValue)
    guard let value = match(typed, in: names).flatMap(Value.init(rawValue:)) else {
      throw AlertShotError(
        "\(complaint ?? "'\(typed)' is not known"); \(cure(for: typed, in: names))")
    }
    return value
  }

  /// The known name fewest edits away, if it is near enough to be a mistake. `edits` is the most
  /// that it may be, and by default grows with the name's length.
  package static func nearest(to typed: String, in known: [String], edits most: Int? = nil)
    -> String?
  {
    let wanted = Array(folded(String(typed.prefix(200))).unicodeScalars)
    var best: (name: String, distance: Int)? = nil
    for name in known {
      let candidate = Array(folded(name).unicodeScalars)
      let allowed = best.map { $0.distance - 1 } ?? most ?? max(2, wanted.count / 3)
      guard abs(candidate.count - wanted.count) <= allowed else { continue }
      let edits = distance(wanted, candidate)
      if edits <= allowed, edits < wanted.count { best = (name, edits) }
    }
    return best?.name
  }

  /// The cure for an unknown name: the nearest one, or else the choices.
  package static func cure(for typed: String, in known: [String]) -> String {
    nearest(to: typed, in: known).map { "did you mean '\($0)'?" }
      ?? "use one of: \(known.joined(separator: ", "))"
  }

  /// Insertions, deletions, substitutions and swaps of neighbours.
  private static func distance(_ a: [Unicode.Scalar], _ b: [Unicode.Scalar]) -> Int {
    var older: [Int] = []
    var previous = Array(0...b.count)
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var cost = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
        row.append(cost)
      }
      older = previous
      previous = row
    }
    return previous[b.count]
  }
}
