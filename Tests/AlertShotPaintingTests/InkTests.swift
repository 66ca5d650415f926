import AlertShotKit
import AlertShotTestSupport
import Testing

@testable import AlertShotPaint

struct InkTests {
  private static let titles = [
    "*Jiffy* gÅ̊", "削除しますか？", "هل تريد الحذف؟", "तस्वीरें हटाएँ", "ลบรูปภาพนี้", "🎉 Z̴̢̛̗a̷l̸g̶o",
  ]

  /// Cairo, on an image that is wholly clear, says where the paint really goes.
  @Test(arguments: 0..<4)
  func nothingIsPaintedOutsideTheInkedStrips(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    var spared = 0
    for title in Self.titles {
      let alert = Alert(
        title: Text(markdown: title), content: [.progress(0.4), .toggle(isOn: true)],
        fields: [TextField(placeholder: "Name")], buttons: ["OK"],
        style: random.pick([.ios18, .ios26]))
      let screen = Screen(textSize: random.pick([.l, .ax5]), locale: "ja")
      let scale: Double = random.pick([0.5, 1, 2])
      let transform = Transform(scale: scale)
      let card = try #require(try Scene(alert, on: screen).layers.first { $0.role == .card })
      let area = PixelRect(covering: transform.bounds(of: card.bounds))
      for pass in try DisplayList(card.marks, bounds: card.bounds, scale: scale).passes {
        guard case .paint(let instructions) = pass.work else { continue }
        var rest = Painter.raster(of: instructions, area: area, transform: transform, scale: scale)
        spared += area.width * area.height
        for strip in instructions.inkedStrips(in: area, transform: transform) {
          spared -= strip.width * strip.height
          let clear = [UInt8](repeating: 0, count: strip.width * 4)
          for y in strip.rows {
            let start: Int = (y - area.y) * rest.stride + (strip.x - area.x) * 4
            rest.bytes.replaceSubrange(start..<start + clear.count, with: clear)
          }
        }
        let isClear = rest.bytes == [UInt8](repeating: 0, count: rest.bytes.count)
        #expect(isClear, "\(title)")
      }
    }
    #expect(spared > 20_000)
  }
}
