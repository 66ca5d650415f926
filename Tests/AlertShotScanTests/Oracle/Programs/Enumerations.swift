private enum Size: Int, CaseIterable {
  case small = 1
  case medium
  case large = 10
}

private enum Tea: String {
  case green
  case black = "assam"
}

private indirect enum Sum {
  case number(Int)
  case plus(Sum, Sum)

  var value: Int {
    switch self {
    case .number(let number): number
    case .plus(let first, let second): first.value + second.value
    }
  }
}

func enumerations() {
  show(
    "a \(Size.allCases.map(\.rawValue)) \(Tea.black.rawValue) \(Tea.green.rawValue) \(Tea.black)")
  show("b \(Size(rawValue: 2) == .medium) \(Tea(rawValue: "no") == nil)")
  show("c \(Sum.plus(.number(1), .plus(.number(2), .number(4))).value)")
}
