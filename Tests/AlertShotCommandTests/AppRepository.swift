import AlertShotTestSupport
import Testing

/// A git repository whose folder `App` is an app in English and some other languages, with one commit.
struct AppRepository {
  static let source = """
    import UIKit
    final class Desk: UIViewController {
      func ask() {
        let alert = UIAlertController(title: NSLocalizedString("Erase the disk?", comment: ""), message: nil, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: NSLocalizedString("keep", comment: ""), style: .cancel))
        alert.addAction(UIAlertAction(title: NSLocalizedString("erase", comment: ""), style: .destructive))
        present(alert, animated: true)
      }
    }

    """
  private static let tables = [
    "en": #""Erase the disk?" = "Erase the disk?"; keep = "Keep"; erase = "Erase";"#,
    "ar": #""Erase the disk?" = "مسح القرص؟"; keep = "إبقاء"; erase = "مسح";"#,
    "de": #""Erase the disk?" = "Platte löschen?"; keep = "Behalten"; erase = "Löschen";"#,
    "fr": #""Erase the disk?" = "Effacer le disque ?"; keep = "Garder"; erase = "Effacer";"#,
  ]

  let space: Workspace

  init() throws {
    space = try Workspace()
    try space.folder.write("App/Desk.swift", Self.source)
    for (tag, table) in Self.tables {
      try space.folder.write("App/\(tag).lproj/Localizable.strings", table + "\n")
    }
    try space.commit()
  }

  /// Replaces words in a file of the app, which must have them.
  func edit(_ path: String, _ old: String, _ new: String) throws {
    let text = String(decoding: try space.bytes("App/" + path), as: UTF8.self)
    try #require(text.contains(old))
    try space.folder.write("App/" + path, text.replacing(old, with: new))
  }

  /// Adds an alert, and its title to the English table alone.
  func addAlert() throws {
    let source = Self.source.replacing("Desk", with: "Tray").replacing(
      "Erase the disk?", with: "empty")
    try space.folder.write("App/Tray.swift", source)
    try edit("en.lproj/Localizable.strings", "keep =", #"empty = "Empty the tray?"; keep ="#)
  }

  /// What a command prints, by line.
  func lines(_ command: String, status: Int32) throws -> [String] {
    let run = try space.attempt(command)
    #expect(run.status == status, "\(run.output)\(run.errors)")
    return run.output.split(separator: "\n").map(String.init)
  }
}
