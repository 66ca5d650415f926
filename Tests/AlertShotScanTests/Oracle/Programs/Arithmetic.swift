func arithmetic() {
  show("a \(2 + 3 * 4 - 10 / 3) \(17 % 5) \(-7 / 2) \(1 << 4 | 3)")
  let half: Double = 1 / 2
  show("b \(half) \(half * 3) \(Double(7) / 2) \(Int(3.9)) \(1e3) \(0xFF + 1_000)")
  var total = 10
  total -= 4
  total *= 3
  show("c \(total) \(min(total, 5)) \(max(1.5, 2)) \(abs(-total)) \((2.567 * 10).rounded() / 10)")
  show("d \(total > 17 && total <= 18) \(!(total != 18) || false) \(total.isMultiple(of: 4))")
}
