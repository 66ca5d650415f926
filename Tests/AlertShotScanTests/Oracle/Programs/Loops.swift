func loops() {
  var text = "a"
  outer: for row in 1...3 {
    for column in 0..<3 where column != 1 {
      if row == 2 { continue outer }
      if row + column == 5 { break outer }
      text += " \(row)\(column)"
    }
  }
  var number = 27
  var steps = 0
  while number != 1 {
    number = number % 2 == 0 ? number / 2 : 3 * number + 1
    steps += 1
  }
  repeat { steps += 100 } while steps < 0
  for index in stride(from: 10, to: 0, by: -4) { text += " s\(index)" }
  show(text + " \(steps)")
}
