import AlertShotSupport

/// One of our elementary functions. Beside Foundation, their names would be ambiguous.
struct Function: Sendable, CustomStringConvertible {
  let name: String
  /// The same in `bc`, of `x` and `y`.
  let formula: String
  let x: ClosedRange<Double>
  let ours: @Sendable (Double, Double) -> Double

  var description: String { name }

  static let all: [Function] = [
    Function(name: "sin", formula: "s(x)", x: -400...400) { x, _ in sin(x) },
    Function(name: "cos", formula: "c(x)", x: -400...400) { x, _ in cos(x) },
    Function(name: "exp", formula: "e(x)", x: -40...40) { x, _ in exp(x) },
    Function(name: "pow", formula: "e(y * l(x))", x: 0.001...12) { x, y in pow(x, y) },
    Function(name: "hypot", formula: "sqrt(x^2 + y^2)", x: -3...3) { x, y in hypot(x, y) },
    Function(name: "atan2", formula: "2 * a(y / (sqrt(x^2 + y^2) + x))", x: -3...3) { x, y in
      atan2(y, x)
    },
  ]
}
