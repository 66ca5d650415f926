import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

/// What `show` prints can stand in for the name, and be changed.
@Suite struct BuiltInTests {
  private let alert = """
    title: Delete?
    message: This cannot be undone.
    fields: [Reason]
    buttons: [{title: A, role: cancel}, {title: B, role: destructive, pressed: true}, {title: C, enabled: false}]

    """

  @Test(arguments: BuiltIn.styles.names)
  func aShownStyleDrawsTheSamePixels(name: String) throws {
    let rest =
      smallDevice + alert + """
        background: '#FFCC88'
        appearance: all
        alerts: [{name: a}, {name: b, kind: sheet}, {name: c, kind: sheet, textSize: ax2, message: '', fields: []}]

        """
    let named = try Spec(rest + "style: \(name)")
    let pasted = try Spec(rest + BuiltIn.yaml(of: name))
    #expect(try named.variants.map { try $0.png() } == pasted.variants.map { try $0.png() })
    #expect(try named.variants[2].poses() == pasted.variants[2].poses())
  }

  @Test(arguments: BuiltIn.transitions.names)
  func aShownTransitionGivesTheSameFrames(name: String) throws {
    let rest = smallDevice + alert + "background: app\n"
    let named = try Variant(rest + "transition: \(name)")
    for text in [try BuiltIn.yaml(of: name), "transition: {preset: \(name)}"] {
      let pasted = try Variant(rest + text)
      #expect(try named.poses() == pasted.poses())
      #expect(try named.png() == pasted.png())
    }
  }

  @Test(arguments: Device.all)
  func aShownDeviceIsThatDevice(device: Device) throws {
    #expect(try Variant(BuiltIn.yaml(of: device.name)).screen.device == device)
  }

  @Test func aStyleExtendsAnotherInPlaceOrInAFile() throws {
    let folder = try TemporaryFolder()
    try folder.write("styles/base.json", #"{"extends": "falling", "card": {"width": 200}}"#)
    let path = try folder.write(
      "styles/brand.yaml", "extends: base.json\nbuttons: {pairFills: [red, blue]}")
    let rest = smallDevice + "title: Hi\nbuttons: [A, B]\n"
    let inPlace = try Variant(
      rest + "style: {extends: falling, card: {width: 200}, buttons: {pairFills: [red, blue]}}")
    #expect(try inPlace.layout().card.size == Size(width: 200, height: 160))
    #expect(try Variant(rest + "style: styles/brand.yaml", in: folder).png() == inPlace.png())
    #expect(try Style(contentsOf: URL(fileURLWithPath: path)).name == "brand")
  }

  @Test func aPresetTakesNewValues() throws {
    let variant = try Variant(
      "device: iphone-se\ntransition: {preset: trolley, perspective: 6000, scale: 0.85}")
    let corners = try [0.25, 0.5].compactMap {
      try variant.alert.inspect(on: variant.screen, phase: .present, at: $0).moment?
        .presenterCorners[0]
    }
    #expect(corners[0].isNear(32.8, 89.1, within: 0.05))
    #expect(corners[1].isNear(28.1, 30, within: 0.05))
  }

  @Test func theShortFormReadsAsItDoesInSwift() throws {
    var variant = try Variant(
      """
      transition:
        from: [{rotate: 90, anchor: [0, 0]}, {opacity: 0}]
        to: [{scale: 0.5}, {opacity: 0}]
        presenter: [{scale: 0.9}]
        present: {duration: 0.25, damping: 0.3, velocity: 0}
        dismiss: {duration: 0.3, curve: ease-out}
      """)
    let read = try variant.poses()
    variant.alert.transition = Transition(
      from: [.rotate(90, anchor: .zero), .opacity(0)], to: [.scale(0.5), .opacity(0)],
      presenter: [.scale(0.9)],
      present: .spring(duration: 0.25, damping: 0.3), dismiss: .curve(.easeOut, duration: 0.3))
    #expect(try read == variant.poses())
  }
}
