import AlertShotTesting
import Testing

/// A frame part of the way through each built-in transition, on a whole screen.
struct TransitionGoldens {
  @Test(arguments: [
    ("system", "ios18", 0.06, 0.06), ("zoom", "plain", 0.125, 0.125),
    ("fall", "falling", 0.18, 0.12), ("pop", "dialog", 0.08, 0.08),
    ("slide", "adaptive", 0.12, 0.2), ("easy", "plain", 0.03, 0.03),
    ("sheet", "ios18", 0.1, 0.06), ("menu", "plain", 0.15, 0.15), ("trolley", "plain", 0.35, 0.1),
  ])
  func midway(transition: String, style: String, arriving: Double, leaving: Double) throws {
    let spec = try Spec(
      text: """
        title: Saved
        message: Your changes are safe.
        buttons: [OK]
        device: iphone-14
        background: app
        style: \(style)
        transition: \(transition)
        kind: \(transition == "sheet" ? "sheet" : "alert")
        """, name: transition)
    for (phase, time) in [(Phase.present, arriving), (.dismiss, leaving)] {
      assertSnapshot(of: spec, as: .frames(phase, at: [time]), options: RenderOptions(scale: 0.5))
    }
  }
}
