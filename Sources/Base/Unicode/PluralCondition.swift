/// One CLDR plural rule, such as `v = 0 and i % 10 = 2..4 and i % 100 != 12..14`.
struct PluralCondition: Sendable {
  private struct Relation {
    let operand: Substring
    let modulus: Int?
    let isNegated: Bool
    let ranges: [ClosedRange<Int>]

    init(_ words: ArraySlice<Substring>) {
      operand = words.first ?? ""
      modulus = words.drop { $0 != "%" }.dropFirst().first.flatMap { Int($0) }
      isNegated = words.contains("!=")
      ranges = (words.last ?? "").split(separator: ",").compactMap { range in
        let ends = range.split(separator: ".").compactMap { Int($0) }
        guard let low = ends.min(), let high = ends.max() else { return nil }
        return low...high
      }
    }

    func holds(for operands: PluralOperands) -> Bool {
      guard let whole = operands[operand] else { return isNegated }
      let value = modulus.map { whole % $0 } ?? whole
      return ranges.contains { $0.contains(value) } != isNegated
    }
  }

  private let alternatives: [[Relation]]

  init(_ rule: String) {
    // Sample numbers follow the first "@".
    let words = rule.prefix { $0 != "@" }.split(separator: " ")
    alternatives = words.split(separator: "or").map {
      $0.split(separator: "and").map(Relation.init)
    }
  }

  func holds(for operands: PluralOperands) -> Bool {
    alternatives.contains { $0.allSatisfy { $0.holds(for: operands) } }
  }
}
