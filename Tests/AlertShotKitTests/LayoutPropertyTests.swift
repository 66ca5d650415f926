import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct LayoutPropertyTests {
  private static let words = [
    "a", "the", "photo", "undone.", "Änderungen", "unwiderruflich", "Удалить", "削除しますか？", "확인",
    "למחוק", "حذف", "हटाएँ", "ยกเลิก", "😝", "👨‍👩‍👧", "https://example.com/a/b?c=d", "\n", "<&>",
  ]

  private func randomCase(_ random: inout SeededRandom) throws -> (Alert, Screen) {
    func text(_ most: Int) -> String {
      (0..<random.int(0...most)).map { _ in random.pick(Self.words) }.joined(separator: " ")
    }
    var alert = Alert(
      title: text(6), message: text(random.pick([4, 12, 60])),
      fields: (0..<random.pick([0, 0, 1, 2])).map { _ in TextField(placeholder: text(3)) },
      buttons: (0..<random.pick([0, 1, 2, 2, 3, 6, 20])).map { _ in
        Button(text(3), role: random.pick(Button.Role.allCases))
      }, style: random.pick(Style.all), kind: random.pick(Alert.Kind.allCases),
      transition: random.pick([nil, nil, nil, .menu, .trolley]))
    if random.pick([true, false]) { try decorate(&alert, &random) }
    let screen = Screen(
      device: random.pick(Device.all), orientation: random.pick(Orientation.allCases),
      textSize: random.pick(TextSize.allCases), locale: random.pick(["en", "he", "ja", "th"]))
    return (alert, screen)
  }

  private func decorate(_ alert: inout Alert, _ random: inout SeededRandom) throws {
    func item(depth: Int) -> Content {
      let word = random.pick(Self.words)
      var button = Button(word)
      button.symbol = "gear"
      let leaves: [Content] = [
        .symbol("star"), .spinner(), .slider(random.double(0...1)), .label(word), .button(button),
        .field(TextField(placeholder: word)),
      ]
      guard depth < 2, random.int(0...2) == 0 else { return random.pick(leaves) }
      let items = (0..<random.int(1...4)).map { _ in item(depth: depth + 1) }
      return random.pick([.row(items), .column(items)])
    }
    alert.content = (0..<random.pick([0, 0, 1, 3])).map { _ in item(depth: 0) }
    alert.icon = Icon(
      symbol: "bell", size: random.pick([nil, nil, 0, 12, 90, 900]),
      fill: random.pick([nil, .systemRed]), overhang: random.pick([nil, nil, 0.5, 1, 20]))
    if random.int(0...3) == 0 {
      alert.banner = try Image(width: 2, height: 1) { _, _ in [9, 9, 9] }
      alert.bannerHeight = random.pick([nil, 8, 100, 900])
    }
    alert.close = random.pick([nil, nil, CloseButton()])
    for index in alert.buttons.indices {
      alert.buttons[index].symbol = random.pick([nil, "trash"])
    }
  }

  @Test(arguments: 1...6 as ClosedRange<UInt64>)
  func nothingOverlapsOrLeavesTheScreenOrIsLost(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    for round in 0..<100 {
      let (alert, screen) = try randomCase(&random)
      let layout = try alert.inspect(on: screen)
      let note: Comment = "\(round): \(alert.style.name) \(screen.device.name) \(screen.textSize)"
      #expect(screen.bounds.holds(layout.scene.stage.card), note)
      // By design, the close button lies over a corner of the title's box, and an icon over a banner.
      let frames = layout.elements.filter {
        $0.role != .close && ($0.role != .banner || alert.icon == nil)
      }.map(\.frame)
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
