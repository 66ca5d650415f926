import AlertShotKit
import AlertShotTestSupport
import Testing

/// Swift callers can pass any number, with no spec reader in the way.
@Suite struct WildValueTests {
  private struct Call {
    var alert = Alert.sample(.ios26)
    var screen = Screen(device: Device(width: 120, height: 160, scale: 1))
    var options = RenderOptions()
    var fps = 2.0
    var hold = 0.0

    func run() throws {
      let frames = try alert.frames(.cycle, fps: fps, hold: hold, on: screen, options: options)
      let frame = frames[frames.count / 2]
      #expect(frame.rgba().count == frame.width * frame.height * 4)
    }
  }

  private static func item(_ change: (inout Content) -> Void) -> [Content] {
    var row = Content.row([.label("Hi"), .toggle(isOn: true)])
    change(&row)
    return [row]
  }

  private static let settings: [@Sendable (inout Call, Double) -> Void] = [
    { $0.alert.card.width = $1 }, { $0.alert.card.height = $1 }, { $0.alert.card.x = $1 },
    { $0.alert.card.y = $1 }, { $0.alert.card.cornerRadius = $1 },
    { $0.alert.card.border = Card.Border(width: $1) },
    { $0.alert.card.shadow = Card.Shadow(radius: $1) },
    { $0.alert.card.shadow = Card.Shadow(opacity: $1) },
    { $0.alert.card.shadow = Card.Shadow(offset: Point(x: $1, y: 0)) },
    { $0.alert.overlay = Overlay(blur: .dark, opacity: $1) }, { $0.alert.font.size = $1 },
    { $0.alert.tilt.x = $1 }, { $0.alert.tilt = Tilt(x: 1, reach: $1) },
    { $0.alert.content = [.spacer($1)] }, { $0.alert.bannerHeight = $1 },
    { $0.alert.icon = Icon(symbol: "bell", size: $1) },
    { $0.alert.icon = Icon(symbol: "bell", fill: .black, cornerRadius: $1) },
    { $0.alert.icon = Icon(symbol: "bell", overhang: $1) },
    { $0.alert.buttons[0].border = Card.Border(width: $1) },
    { $0.alert.transition = Transition(from: [.reveal($1)]) },
    { $0.alert.transition = Transition(from: [.reveal(0, anchor: Point(x: $1, y: 0))]) },
    { $0.alert.content = [.label("Hi", frame: Rect(x: $1, y: $1, width: $1, height: $1))] },
    { call, value in call.alert.content = item { $0.width = value } },
    { call, value in call.alert.content = item { $0.padding = value } },
    { call, value in call.alert.content = item { $0.spacing = value } },
    { $0.alert.transition = Transition(from: [.scale($1)]) },
    {
      $0.alert.transition = Transition(from: [], presenter: [Effect(rotateX: 20, perspective: $1)])
    },
    { $0.alert.transition = Transition(from: [], present: .spring(response: $1, damping: 1)) },
    { $0.alert.drag = Drag(path: [Drag.Touch(time: $1, x: 0, y: 0)]) },
    { $0.screen.device.width = $1 }, { $0.screen.device.scale = $1 },
    { $0.screen.device.safeArea.top = $1 },
    { $0.options.scale = $1 }, { $0.options = RenderOptions(scale: $1, showsDevice: true) },
    { $0.options = RenderOptions(crop: .card, padding: $1) }, { $0.fps = $1 }, { $0.hold = $1 },
  ]

  @Test(arguments: [Double.nan, .infinity, -.infinity, 1e300, -1e300])
  func absurdNumbersThrow(value: Double) {
    for (index, set) in Self.settings.enumerated() {
      var call = Call()
      set(&call, value)
      #expect(throws: AlertShotError.self, "setting \(index)") { try call.run() }
    }
  }

  @Test(arguments: [0, -1, 1e-300, 99_999])
  func oddNumbersThrowOrDraw(value: Double) throws {
    for set in Self.settings {
      var call = Call()
      set(&call, value)
      do { try call.run() } catch let error as AlertShotError { #expect(!error.message.isEmpty) }
    }
  }

  @Test func coloursWeightsAndProgressAreClamped() throws {
    func alert(_ number: Double, weight: Int) -> Alert {
      let title = Text(
        "Hi", font: Font(weight: Font.Weight(weight)),
        color: Color(white: number).opacity(1 / number))
      return Alert(title: title, content: [.progress(number), .slider(number)])
    }
    #expect(try alert(.nan, weight: .max).pixels().matches(alert(-1, weight: 900).pixels()))
  }

  @Test func limitsHoldInTheLibraryToo() {
    let deep = (0..<40).reduce(Content.divider()) { item, _ in .row([item]) }
    let alerts = [
      "64 buttons": Alert(buttons: Array(repeating: "OK", count: 65)),
      "20,000 characters": Alert(title: String(repeating: "a", count: 20_001)),
      "nesting 32 deep": Alert(content: [deep]),
    ]
    for (limit, alert) in alerts {
      let error = #expect(throws: AlertShotError.self) { try alert.inspect() }
      #expect(error?.message.contains(limit) == true)
    }
  }
}
