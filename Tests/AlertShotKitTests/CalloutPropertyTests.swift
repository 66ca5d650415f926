import AlertShotKit
import AlertShotTestSupport
import Testing

@Suite struct CalloutPropertyTests {
  private static let words = [
    "Tap", "here", "photo", "unwiderruflich", "削除", "למחוק", "حذف", "हटाएँ",
  ]

  private func randomCase(_ random: inout SeededRandom) -> (Alert, Screen) {
    func text(_ most: Int) -> String {
      (0..<random.int(1...most)).map { _ in random.pick(Self.words) }.joined(separator: " ")
    }
    var alert = Alert(
      title: text(4), message: text(random.pick([4, 16])),
      fields: (0..<random.pick([0, 0, 1, 2])).map { _ in TextField(placeholder: text(2)) },
      buttons: (0..<random.int(1...4)).map { _ in Button(text(2)) },
      style: random.pick([.ios18, .ios26, .plain, .adaptive, .falling, .dialog]),
      kind: random.pick(Alert.Kind.allCases), transition: random.pick([nil, nil, .menu, .trolley]))
    let names =
      ["title", "message"] + alert.fields.indices.map { "field \($0 + 1)" }
      + alert.buttons.indices.map { "button \($0 + 1)" }
    alert.callouts = names.shuffled(using: &random).prefix(random.int(1...4)).flatMap { name in
      let label = Callout.label(text(4), at: name)
      let number = Callout.number(random.int(1...120), at: name)
      return random.pick([[.ring(at: name)], [number], [label], [.ring(at: name), label]])
    }
    let screen = Screen(
      device: random.pick(Array(Device.all.prefix(13))),
      orientation: random.pick([.portrait, .portrait, .landscape]),
      textSize: random.pick(TextSize.allCases), locale: random.pick(["en", "he", "ja"]))
    return (alert, screen)
  }

  private func meet(_ a: Rect, _ b: Rect) -> Bool { !a.intersection(b).inset(by: 0.01).isEmpty }

  /// A callout's own box, and a thin one round each stretch of its line.
  private func boxes(of callout: Inspection.Element) -> [Rect] {
    [callout.frame]
      + zip(callout.leader, callout.leader.dropFirst()).map {
        Rect(enclosing: [$0, $1]).inset(by: -1)
      }
  }

  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func eachIsAtItsElementAndCoversNeitherThatNorAnother(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    var asked = 0
    var crowdedOut = 0
    for round in 0..<100 {
      let (alert, screen) = randomCase(&random)
      let layout = try alert.inspect(on: screen)
      let note: Comment = "\(round): \(alert.style.name) \(screen.device.name) \(screen.textSize)"
      let callouts = layout[.callout]
      let reports = layout.diagnostics.filter { $0.message.contains("left out") }
      #expect((callouts.count < alert.callouts.count) == !reports.isEmpty, note)
      asked += alert.callouts.count
      crowdedOut += reports.count { $0.message.contains("would cover") }
      for (index, callout) in callouts.enumerated() {
        let element = layout.elements[try #require(callout.target)]
        let ink = element.lines.reduce(Rect.zero) { $0.union($1.ink) }.intersection(element.frame)
        let own = boxes(of: callout)
        #expect(own.allSatisfy { screen.bounds.holds($0) }, note)
        if let tip = callout.leader.last {
          let body = [.button, .field].contains(element.role) ? element.frame : ink
          #expect(!own.contains { meet($0, body) }, note)
          #expect(body.inset(by: -10.01).holds(Rect(enclosing: [tip])), note)
        } else {
          #expect(callout.frame.inset(by: 0.75).holds(ink), note)
        }
        for other in callouts[..<index].flatMap(boxes) {
          #expect(!own.contains { meet($0, other) }, note)
        }
      }
    }
    #expect(crowdedOut * 50 < asked, "\(crowdedOut) of \(asked)")
  }

  @Test(arguments: 1...2 as ClosedRange<UInt64>)
  func noPixelOfAnElementChangesAndACropKeepsEveryPixelOfThem(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    for round in 0..<15 {
      let (alert, screen) = randomCase(&random)
      var bare = alert
      bare.callouts = []
      let whole = RenderOptions(scale: 1)
      let marked = try alert.render(on: screen, options: whole).pixels
      let plain = try bare.render(on: screen, options: whole).pixels
      let changed = (0..<marked.width * marked.height).lazy
        .map { (x: $0 % marked.width, y: $0 / marked.width) }
        .filter { marked[$0.x, $0.y] != plain[$0.x, $0.y] }
        .map { Point(x: Double($0.x) + 0.5, y: Double($0.y) + 0.5) }
      let points = Array(changed)
      let layout = try alert.inspect(on: screen)
      #expect(points.isEmpty == layout[.callout].isEmpty, "\(round)")
      for element in layout[.callout].compactMap(\.target).map({ layout.elements[$0] }) {
        for ink in element.lines.map({ $0.ink.intersection(element.frame).inset(by: 0.5) }) {
          #expect(!points.contains { ink.holds(Rect(enclosing: [$0]), slack: -0.01) }, "\(round)")
        }
      }
      guard !points.isEmpty else { continue }
      let crop = try alert.render(on: screen, options: RenderOptions(crop: .card, scale: 1))
      let size = Rect(x: 0, y: 0, width: Double(crop.width), height: Double(crop.height))
      #expect(size.holds(crop.pixels(of: Rect(enclosing: points))), "\(round)")
    }
  }
}
