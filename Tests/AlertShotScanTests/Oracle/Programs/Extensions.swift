private typealias Weight = Int

private struct Slogan: ExpressibleByStringLiteral {
  let words: String

  init(stringLiteral words: String) { self.words = "«\(words)»" }
}

extension Int {
  fileprivate var grams: String { "\(self) g" }
}

extension String {
  fileprivate static let brand = "Larder"
  fileprivate func repeated(_ count: Int) -> String { (0..<count).map { _ in self }.joined() }
}

extension Array where Element == String {
  fileprivate var listed: String { isEmpty ? "none" : joined(separator: " & ") }
}

func extensions() {
  let weight: Weight = 5
  let slogan: Slogan = "fresh"
  show(weight.grams + "ab".repeated(2) + ["x", "y"].listed + slogan.words)
  show(.brand)
}
