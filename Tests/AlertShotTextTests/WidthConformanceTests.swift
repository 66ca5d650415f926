import AlertShotTestSupport
import AlertShotText
import Foundation
import Testing

/// Compares with measurements of screenshots that UIKit drew.
@Suite(.enabled(if: Conformance.isAvailable))
struct WidthConformanceTests {
  private struct Measurements: Decodable {
    struct Case: Decodable {
      struct Spec: Decodable {
        let locale: String?
        let message: String?
      }

      struct Line: Decodable {
        let role: String
        let text: String
        let size: Double
        let weight: Int
        let inkWidth: Double
      }

      let spec: Spec
      let lines: [Line]
    }

    let cases: [Case]
  }

  private let cases: [Measurements.Case]

  init() throws {
    let file = URL(filePath: Conformance.path("reference/uikit/measurements.json"))
    cases = try JSONDecoder().decode(Measurements.self, from: Data(contentsOf: file)).cases
    try #require(!cases.isEmpty)
  }

  @Test func inkWidthsMatch() {
    for sample in cases {
      for line in sample.lines {
        let block = set(
          line.text, size: line.size, weight: line.weight, language: sample.spec.locale ?? "en")
        let error = block.lines[0].ink.width - line.inkWidth
        withKnownIssue("iOS 18 sets Chinese 3% narrower than the releases before it") {
          #expect(abs(error) <= max(2.5, line.inkWidth * 0.02), "\(line.text)")
        } when: {
          sample.spec.locale == "zh-Hans" && line.role == "message"
        }
      }
    }
  }

  @Test func messagesBreakInTheSamePlaces() {
    for sample in cases {
      guard let message = sample.spec.message else { continue }
      let block = set(message, size: 13, width: 238, avoidsOrphans: true)
      #expect(block.texts == sample.lines.filter { $0.role == "message" }.map(\.text))
    }
  }
}
