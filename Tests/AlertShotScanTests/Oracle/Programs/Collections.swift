func collections() {
  var numbers = [3, 1, 2]
  numbers.append(5)
  numbers.insert(9, at: 1)
  numbers[0] = 7
  numbers.removeLast()
  show("a \(numbers) \(numbers.count) \(numbers.sorted()) \(numbers.reduce(0, +))")
  show("b \(numbers.filter { $0 > 1 }.map { $0 * 2 }) \(numbers.contains(9)) \(numbers.max() ?? 0)")
  let words = ["pear", "fig", "apple"]
  show(words.sorted { $0.count < $1.count }.enumerated().map { "\($0 + 1).\($1)" }.joined())
  show(
    "c \(words.first { $0.hasPrefix("f") } ?? "") \(Array(words.dropFirst())) \(words.reversed().joined())"
  )
  var ages = ["a": 1]
  ages["b"] = 2
  ages["a"] = nil
  ages["c", default: 0] += 4
  show("d \(ages["a"] ?? 0) \(ages["b"] ?? 0) \(ages["c"] ?? 0) \(ages.count)")
  show("e \(zip(words, 1...3).map { "\($0)\($1)" }) \([1, nil, 3].compactMap { $0 })")
  show("f \((1..<4).flatMap { [$0, $0] }) \(words.reduce(into: "") { $0 += $1.prefix(1) })")
}
