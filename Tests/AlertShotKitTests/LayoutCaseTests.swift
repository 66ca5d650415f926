import AlertShotKit
import AlertShotTestSupport
import Testing

/// Faults that users of similar tools have reported.
@Suite struct LayoutCaseTests {
  private func readingOrder(_ buttons: [Button]) throws -> [[String]] {
    let found = try Alert(title: "Hi", buttons: buttons).inspect()[.button]
    return Dictionary(grouping: found, by: \.frame.y).sorted { $0.key < $1.key }.map { row in
      row.value.sorted { $0.frame.x < $1.frame.x }.compactMap(\.text)
    }
  }

  @Test func cancelLeadsARowAndEndsAStack() throws {
    let long = "Alle Änderungen unwiderruflich verwerfen"
    #expect(try readingOrder([.cancel("Abbrechen"), Button(long)]) == [[long], ["Abbrechen"]])
    #expect(try readingOrder(["OK", .cancel("Cancel")]) == [["Cancel", "OK"]])
    #expect(
      try readingOrder(["OK", .cancel("Cancel"), "Later"]) == [["OK"], ["Later"], ["Cancel"]])
  }

  @Test func aLongButtonShrinksThenIsCutInTheMiddle() throws {
    let layout = try Alert(buttons: [
      Button("Start" + String(repeating: " more", count: 12) + " ends")
    ]).inspect()
    let button = layout[.button][0]
    let line = layout[.button][0].lines[0]
    #expect(button.fontSize?.isNear(17 * 0.58) == true)
    #expect(button.isTruncated)
    #expect(line.text.hasPrefix("Start"))
    #expect(line.text.contains("…"))
    #expect(line.text.hasSuffix("ends"))
    #expect(layout.rules == [.textShrunk, .textTruncated])
  }

  @Test(arguments: [Style.ios18, .ios26, .plain, .adaptive, .dialog])
  func aLongMessageLeavesTheButtonsOnScreen(style: Style) throws {
    var alert = Alert.sample(style)
    alert.message = Text(String(repeating: "Long text ", count: 200))
    let screen = Screen(device: .iPhoneSE, orientation: .landscape)
    let layout = try alert.inspect(on: screen)
    #expect(screen.bounds.inset(by: 8).holds(layout.card))
    #expect(layout.rules == [.contentOverflow])
    #expect(
      layout[.button].filter { layout.card.holds($0.frame) && $0.frame.height >= 44 }.count == 2)
  }

  @Test(arguments: Style.all, Orientation.allCases)
  func theLargestTextWithFiveButtonsShowsSomeOfTheTitle(style: Style, orientation: Orientation)
    throws
  {
    var alert = Alert.sample(style)
    alert.buttons = ["One", "Two", "Three", "Four", .cancel("Cancel")]
    let title = try alert.inspect(on: Screen(orientation: orientation, textSize: .ax5))[.title][0]
    #expect(try #require(title.lines.first).baseline <= title.frame.maxY)
  }

  @Test(
    arguments: [
      (Style.ios18, Background.system), (.ios26, .system), (.ios26, .transparent),
      (.ios18, .transparent),
    ], Appearance.allCases)
  func theCardStandsOutAndCanBeRead(look: (Style, Background), appearance: Appearance) throws {
    var screen = Screen.small.showing(look.1)
    screen.appearance = appearance
    let alert = Alert.sample(look.0)
    let layout = try alert.inspect(on: screen)
    let pixels = try alert.pixels(on: screen)
    let card = pixels[layout.card.origin + Point(x: 8, y: 50)]
    let outside = pixels[2, 2]
    #expect(card.w > 200)
    #expect(abs(Int(card.x) - Int(outside.x)) >= 12)
    #expect(appearance == .dark ? card.x < 100 : card.x > 180)
    #expect(layout.diagnostics.isEmpty)
  }

  @Test func stripesAreSmoothInsideTheCardAndSharpOutside() throws {
    let stripes = try Image(width: 320, height: 400) { x, _ in
      x / 4 % 2 == 0 ? [0, 0, 0] : [255, 255, 255]
    }
    let pixels = try Alert.sample().pixels(on: Screen.small.showing(.image(stripes)))
    let row = Int(try Alert.sample().inspect(on: .small).card.y) + 6
    #expect(
      (100..<220).allSatisfy { pixels[$0, row].isNear(gray: Double(pixels[160, row].x), within: 2) }
    )
    #expect((0..<8).map { pixels[$0, row].x } == [0, 0, 0, 0, 204, 204, 204, 204])
  }

  @Test func aCropHoldsTheWholeShadow() throws {
    let card = Card(
      width: 100, shadow: Card.Shadow(opacity: 1, radius: 20, offset: Point(x: 5, y: 15)))
    let alert = Alert(title: "Hi", style: .plain, card: card, overlay: .clear)
    let screen = Screen.small.showing(.transparent)
    let whole = try alert.pixels(on: screen).bounds(alpha: 1)
    let cropped = try alert.render(on: screen, options: RenderOptions(crop: .card)).pixels
    #expect(cropped.bounds(alpha: 1).size == whole.size)
    #expect(whole.width > 190)
    #expect(cropped.width < 230)
  }

  @Test func hebrewMirrorsTheGlassAlert() throws {
    let alert = Alert(
      title: "למחוק?", message: "לא ניתן לבטל.", buttons: [.cancel("ביטול"), "מחק"], style: .ios26)
    let layout = try alert.inspect(on: Screen(locale: "he"))
    for text in layout[.title] + layout[.message] {
      #expect(text.lines[0].ink.maxX.isNear(layout.card.maxX - 30, within: 2))
    }
    #expect(layout[.button][0].text == "ביטול")
    #expect(layout[.button][0].frame.x > layout[.button][1].frame.x)
  }

  @Test(arguments: [("he", true), ("en", false)])
  func aParagraphRunsInItsLocalesDirection(locale: String, startsAtTheRight: Bool) throws {
    var screen = Screen.small
    screen.locale = locale
    let square = try Alert(title: "🟥 iPhone לא ניתן לבטל", style: .plain).pixels(on: screen)
      .bounds { $0.x > 200 && $0.y < 100 }
    #expect(!square.isEmpty)
    #expect((square.x > 160) == startsAtTheRight)
  }

  @Test func hanCharactersTakeTheirRegionsForms() throws {
    let pictures = try ["ja", "zh-Hans"].map {
      try Alert(title: "直骨今").render(on: Screen(device: Screen.small.device, locale: $0)).data()
    }
    #expect(pictures[0] != pictures[1])
  }

  @Test func aLongWordIsBrokenWithNoHyphen() throws {
    for text in [
      String(repeating: "w", count: 200),
      "https://example.com/" + String(repeating: "path/to?a=1&", count: 12),
    ] {
      let message = try Alert(title: "Hi", message: text).inspect()[.message][0]
      #expect(message.lines.map(\.text).joined() == text)
      #expect(message.lines.allSatisfy { $0.ink.width <= 238.5 })
    }
  }

  @Test(arguments: Style.all)
  func tallScriptsKeepClearOfEachOtherAndOfTheEdge(style: Style) throws {
    let alert = Alert(
      title: "ဖျက်ရန် ကြို", message: "ស្ត្រី ខ្ញុំ\nปู่ที่ป่วย ญี่ปุ่น", buttons: ["ఖచ్చితంగా"], style: style)
    let layout = try alert.inspect(on: Screen(locale: "my"))
    let inks = layout.elements.flatMap(\.lines).map(\.ink)
    #expect(inks.count == 4)
    #expect(inks.allSatisfy { layout.card.holds($0) })
    #expect(layout.diagnostics.isEmpty)
    // A toast's button stands beside the texts.
    #expect(zip(inks, inks.dropFirst()).allSatisfy { $0.maxY <= $1.y + 0.01 || $0.maxX < $1.x })
  }

  @Test func rowsAndColumnsSizeThemselves() throws {
    let alert = Alert(
      title: "Hi",
      content: [
        .row([.label("Wi-Fi"), .spacer(), .toggle(isOn: false)]),
        .column([.progress(0.5), .spacer(10), .divider()]),
      ])
    let layout = try alert.inspect()
    #expect(layout.frames(.label)[0].x.isNear(16))
    #expect(layout.frames(.toggle)[0].isNear(203, 60, 51, 31))
    #expect(layout.frames(.progress)[0].isNear(16, 99, 238, 4))
    #expect(layout.frames(.separator)[0].y.isNear(129))
    #expect(try alert.inspect(on: Screen(locale: "ar")).frames(.toggle)[0].x.isNear(16))
  }
}
