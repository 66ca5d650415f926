private struct Point {
  var x = 0
  var y = 0
  var sum: Int {
    get { x + y }
    set { y = newValue - x }
  }

  mutating func move(by step: Int) { x += step }
}

private struct Line {
  var start = Point()
  var changes = 0
  var name = "" {
    didSet { changes += oldValue.count + 1 }
  }
}

private func double(_ point: inout Point) { point.x *= 2 }

func structures() {
  var first = Point(x: 1, y: 2)
  var second = first
  second.move(by: 5)
  double(&first)
  first.sum = 10
  show("a \(first.x) \(first.y) \(second.x) \(second.sum)")
  var line = Line()
  line.start.move(by: 3)
  line.name = "ab"
  line.name = "c"
  var lines = [line, line]
  lines[1].start.x = 8
  show("b \(lines[0].start.x) \(lines[1].start.x) \(line.changes)")
}
