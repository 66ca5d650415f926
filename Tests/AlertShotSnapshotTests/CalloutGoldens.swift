import AlertShotTesting
import Testing

/// How callouts and cutouts look.
struct CalloutGoldens {
  private func alert(_ callouts: [Callout]) -> Alert {
    var alert = Alert(
      title: "Delete this photo?", message: "This cannot be undone.",
      buttons: [.cancel("Cancel"), .destructive("Delete")])
    alert.callouts = callouts
    return alert
  }

  @Test func rings() {
    assertSnapshot(
      of: alert(["title", "cancel", "Delete"].map { .ring(at: $0) }),
      matrix: Matrix(styles: [.ios18, .ios26]),
      options: RenderOptions(crop: .card, padding: 6, scale: 1))
  }

  @Test func cutout() {
    let callouts: [Callout] = [
      .number(1, at: "cancel"), .label("Read this first", at: "message", color: .systemBlue),
      .label("Tap here", at: "Delete"),
    ]
    assertSnapshot(
      of: alert(callouts), matrix: Matrix(appearances: [.light, .dark]), options: .cutout(scale: 1))
  }
}
