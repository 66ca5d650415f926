import AlertShotTestSupport
import Foundation
import Testing

@Suite struct ElementaryTests {
  /// The platform's functions, which are the only ones that this file sees.
  private static let platforms: [String: @Sendable (Double, Double) -> Double] = [
    "sin": { x, _ in sin(x) }, "cos": { x, _ in cos(x) }, "exp": { x, _ in exp(x) },
    "pow": { x, y in pow(x, y) }, "atan2": { x, y in atan2(y, x) },
    "hypot": { x, y in hypot(x, y) },
  ]

  private func expectNearest(_ function: Function, at points: [(x: Double, y: Double)]) throws {
    let program = points.map { String(format: "x = %.80f; y = %.80f; ", $0.x, $0.y) }
      .map { $0 + function.formula + "\n" }.joined()
    let output = try Subprocess(["bc", "-l"], input: "scale = 60\n" + program).output
    let exact = output.replacing("\\\n", with: "").split(separator: "\n").compactMap { Double($0) }
    try #require(exact.count == points.count)
    for (point, expected) in zip(points, exact) {
      #expect(function.ours(point.x, point.y) == expected, "\(point)")
    }
  }

  @Test(arguments: Function.all)
  func isTheNearestDoubleToWhatBcComputes(function: Function) throws {
    var random = SeededRandom(seed: 754)
    try expectNearest(
      function, at: (0..<300).map { _ in (random.double(function.x), random.double(-3...3)) })
  }

  @Test(arguments: Function.all.prefix(2))
  func keepsItsDigitsNearAQuarterTurn(function: Function) throws {
    let quarters: [Double] = [-4, -1, 1, 2, 3, 4, 29, 1000, 1e6 + 1, 1e12]
    try expectNearest(function, at: quarters.map { ($0 * .pi / 2, 0) })
  }

  @Test(arguments: Function.all)
  func agreesWithThePlatformOnExtremes(function: Function) throws {
    let platforms = try #require(Self.platforms[function.name])
    var random = SeededRandom(seed: 1985)
    var sizes: [Double] = [0, 0.5, 1, 2, 3, 709.7, 710, 744, 746, .infinity, .nan]
    sizes += [.leastNonzeroMagnitude, .leastNormalMagnitude, .greatestFiniteMagnitude]
    sizes += (0..<40).map { _ in Double(bitPattern: random.next() >> 1) }
    let values = sizes + sizes.map(-)
    let isPeriodic = ["sin", "cos"].contains(function.name)
    for x in values {
      for y in values {
        let found = function.ours(x, y)
        let expected = platforms(x, y)
        if expected.isNaN {
          #expect(found.isNaN, "\(x), \(y)")
        } else if isPeriodic, abs(x) > 1e15 {
          #expect(abs(found) <= 1, "\(x)")
        } else {
          #expect((expected.nextDown...expected.nextUp).contains(found), "\(x), \(y)")
          #expect(found.sign == expected.sign, "\(x), \(y)")
        }
      }
    }
  }
}
