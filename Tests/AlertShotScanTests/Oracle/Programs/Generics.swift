private protocol Unit { static var symbol: String { get } }
private enum Metre: Unit { static let symbol = "m" }

private struct Stack<Item> {
  private var items: [Item] = []
  var top: Item? { items.last }

  mutating func push(_ item: Item) { items.append(item) }
  subscript(depth: Int) -> Item { items[items.count - 1 - depth] }
}

private func larger<Value: Comparable>(_ first: Value, _ second: Value) -> Value {
  first < second ? second : first
}
private func measure<Measure: Unit>(_ size: Int, in unit: Measure.Type) -> String {
  "\(size) \(Measure.symbol)"
}

func generics() {
  var stack = Stack<String>()
  stack.push("a")
  stack.push("b")
  show(
    "a \(stack.top ?? "") \(stack[1]) \(larger(2, 7)) \(larger("x", "b")) \(measure(3, in: Metre.self))"
  )
}
