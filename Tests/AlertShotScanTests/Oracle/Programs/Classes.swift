private final class Counter {
  var count: Int
  lazy var label = "from \(count)"

  init(from start: Int) { count = start }
  convenience init() { self.init(from: 10) }

  func next() -> Int {
    count += 1
    return count
  }
}

func classes() {
  let first = Counter()
  let same = first
  let other = Counter(from: 0)
  _ = same.next()
  same.count *= 2
  show("a \(first.count) \(other.count) \(first === same) \(first === other)")
  show("b \(other.next()) \(other.next())")
  show("c \(other.next()) \(other.label)")
}
