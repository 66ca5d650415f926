private func bounds(of numbers: [Int]) -> (low: Int, high: Int) {
  (numbers.min() ?? 0, numbers.max() ?? 0)
}

func tuples() {
  let range = bounds(of: [4, 9, 2])
  var (first, second) = ("x", "y")
  (first, second) = (second, first)
  var pair = (name: "n", size: (1, 2))
  pair.size.1 = 5
  show("a \(range.low) \(range.1) \(first)\(second) \(pair.size) \(pair.size.0)")
}
