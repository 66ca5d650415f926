import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct LayoutPropertyTests {
  private static let words = [
    "a", "the", "photo", "undone.", "Änderungen", "unwiderruflich", "Удалить", "削除しますか？", "확인",
    "למחוק", "حذف", "हटाएँ", "ยกเลิก", "😝", "👨‍👩‍👧", "https://example.com/a/b?c=d", "\n", "<&>",
  ]

  private func randomCase(_ random: inout SeededRandom) -> (Alert, Screen) {
    func text(_ most: Int) -> String {
      (0..<random.int(0...most)).map { _ in random.pick(Self.words) }.joined(separator: " ")
    }
    let alert = Alert(
      title: text(6), message: text(random.pick([4, 12, 60])),
      fields: (0..<random.pick([0, 0, 1, 2])).map { _ in TextField(placeholder: text(3)) },
      buttons: (0..<random.pick([0, 1, 2, 2, 3, 6, 20])).map { _ in
        Button(text(3), role: random.pick(Button.Role.allCases))
      }, style: random.pick(Style.all), kind: random.pick(Alert.Kind.allCases),
      transition: random.pick([nil, nil, nil, .menu, .trolley]))
    let screen = Screen(
      device: random.pick(Device.version2), orientation: random.pick(Orientation.allCases),
      textSize: random.pick(TextSize.allCases), locale: random.pick(["en", "he", "ja", "th"]))
    return (alert, screen)
  }

  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func nothingOverlapsOrLeavesTheScreenOrIsLost(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    for round in 0..<100 {
      let (alert, screen) = randomCase(&random)
      let layout = try alert.inspect(on: screen)
      let note: Comment = "\(round): \(alert.style.name) \(screen.device.name) \(screen.textSize)"
      #expect(screen.bounds.holds(layout.card), note)
      // By design, the close button lies over a corner of the title's box.
      let frames = layout.elements.filter { $0.role != .close }.map(\.frame)
      for (index, frame) in frames.enumerated() {
        #expect(layout.scene.stage.card.holds(frame), note)
        #expect(
          frames[..<index].allSatisfy { $0.intersection(frame).inset(by: 0.01).isEmpty }, note)
      }
      for element in layout.elements where !element.isTruncated {
        let drawn = element.lines.map(\.text).joined()
        #expect(
          drawn.filter { !$0.isWhitespace } == (element.text ?? "").filter { !$0.isWhitespace },
          note)
      }
      let isReported = layout.rules.contains { $0 == .textTruncated || $0 == .contentOverflow }
      #expect(isReported || !layout.elements.contains(where: \.isTruncated), note)
    }
  }
}
