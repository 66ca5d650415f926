import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

/// The stock alert against screenshots drawn by UIKit. Each test counts what it has checked, so
/// that a measurement which is no longer found fails it.
@Suite(.enabled(if: Conformance.isAvailable)) struct MeasurementTests {
  /// One device pixel, and the rounding of the measurements.
  private let pixel = 0.34

  private func cases() throws -> [(measured: JSONValue, variant: Variant)] {
    let cases = try JSONValue(path: Conformance.path("reference/uikit/measurements.json")).cases
      .list
    try #require(cases.count >= 5)
    return try cases.map {
      let spec = try JSONSerialization.data(withJSONObject: #require($0.spec.raw))
      return ($0, try Variant(String(decoding: spec, as: UTF8.self)))
    }
  }

  @Test func framesAndSeparators() throws {
    var checked: [String: Int] = [:]
    for (measured, variant) in try cases() where measured.card.exists {
      let layout = try variant.layout()
      let frames = [
        "card": layout.card, "field": layout.elements.first { $0.role == .field }?.frame,
        "cancelCard": layout.elements.last?.frame,
      ]
      for (name, frame) in frames where measured[name].exists {
        checked[name, default: 0] += 1
        let real = measured[name].rect
        #expect(
          frame?.isNear(real.x, real.y, real.width, real.height, within: pixel) == true,
          "\(measured.name.string) \(name)")
      }
      let rules = layout.elements.filter { $0.role == .separator && $0.frame.width > 1 }
      #expect(rules.count == measured.separators.list.count)
      for (rule, real) in zip(rules, measured.separators.list) {
        #expect(rule.frame.y.isNear(real.double, within: pixel))
        checked["separator", default: 0] += 1
      }
    }
    #expect(checked == ["card": 4, "field": 1, "cancelCard": 1, "separator": 7])
  }

  @Test func breaksBaselinesAndInkWidths() throws {
    var checked = (lines: 0, baselines: 0)
    for (measured, variant) in try cases() {
      let elements = try variant.layout().elements
      for (role, real) in Dictionary(grouping: measured.lines.list, by: \.role.string) {
        let lines = elements.filter { $0.role.description == role }.flatMap(\.lines)
        #expect(lines.map(\.text) == real.map(\.text.string))
        for (line, real) in zip(lines, real) {
          checked.lines += 1
          checked.baselines += real.baseline.exists ? 1 : 0
          let width = real.inkWidth.double
          withKnownIssue("iOS 18 sets Chinese 3% narrower than the releases before it") {
            #expect(line.ink.width.isNear(width, within: max(2.5, width * 0.02)), "\(line.text)")
          } when: {
            variant.screen.locale == "zh-Hans" && role == "message"
          }
          #expect(
            !real.baseline.exists || line.baseline.isNear(real.baseline.double, within: pixel),
            "\(line.text)")
        }
      }
    }
    #expect(checked == (19, 13))
  }

  @Test func colours() throws {
    var checked = 0
    for (measured, variant) in try cases() where measured.colors.exists {
      let pixels = Bitmap(try variant.alert.render(on: variant.screen).rows())
      let layout = try variant.layout()
      let places = [
        "overlay": Point(x: 4, y: 100), "card": layout.card.origin + Point(x: 8, y: 30),
        "separator": layout.elements.first { $0.role == .separator }.map {
          $0.frame.origin + Point(x: 20, y: 0.1)
        },
        "field": measured.field.rect.center,
        "cancelCard": measured.cancelCard.rect.origin + Point(x: 20, y: 20),
      ]
      for name in measured.colors.names {
        let place = try #require(places[name] ?? nil) * 3
        checked += 1
        let found = pixels[Int(place.x), Int(place.y)]
        #expect(
          found.isNear(measured.colors[name].list.map(\.double), within: 3),
          "\(measured.name.string) \(name) \(found)")
      }
    }
    #expect(checked == 11)
  }
}
