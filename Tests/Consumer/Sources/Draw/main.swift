import AlertShotKit
import Foundation

let alert = Alert(
  title: "Delete this photo?", message: "This cannot be undone.",
  buttons: [.cancel("Cancel"), .destructive("Delete")])

try alert.render(on: Screen(device: .iPhone16, appearance: .dark))
  .write(to: URL(fileURLWithPath: "delete.png"))
