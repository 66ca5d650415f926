infix operator <> : AdditionPrecedence

private func <> (first: String, second: String) -> String { first + " " + second }

private struct Money: Equatable {
  var cents: Int

  static func + (first: Money, second: Money) -> Money { Money(cents: first.cents + second.cents) }
}

func operators() {
  let sum = Money(cents: 5) + Money(cents: 7)
  show("a" <> "b" <> "\(sum.cents) \(sum == Money(cents: 12)) \(sum != Money(cents: 12))")
}
