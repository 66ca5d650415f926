import AlertShotTesting

let deletePhoto = Alert(
  title: "Delete this photo?", message: "This cannot be undone.",
  buttons: [.cancel("Cancel"), .destructive("Delete")])
