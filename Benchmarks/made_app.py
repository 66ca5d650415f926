"""Writes an app of any size for `scan` to read.

Its density of alerts, 20 to a megabyte, is that of the open-source apps in docs/scan.md.
"""

from pathlib import Path

SHARED = """import UIKit

extension String {
  var localized: String { NSLocalizedString(self, comment: "") }
}

extension UIViewController {
  func showProblem(title: String, message: String?) {
    let alert = UIAlertController(title: title, message: message, preferredStyle: .alert)
    alert.addAction(UIAlertAction(title: "ok".localized, style: .cancel))
    present(alert, animated: true)
  }
}
"""

METHOD = """
  /// Loads page @M of the list, and keeps the selection where it was.
  func load@M(page: Int, filter: Filter? = nil, completion: @escaping ([Item]) -> Void) {
    guard !isLoading, let url = URL(string: "\\(base)/items/@M?page=\\(page)") else { return }
    session.dataTask(with: url) { [weak self] data, response, error in
      let items = (try? JSONDecoder().decode([Item].self, from: data ?? Data())) ?? []
      for (index, item) in items.enumerated() where item.rank > @M {
        self?.cache[item.id] = Entry(index: index, title: item.title, seen: false)
      }
      DispatchQueue.main.async { completion(items.filter { filter?.matches($0) ?? true }) }
    }.resume()
  }
"""

ALERTS = [
    """
  func failed(_ error: Error?) {
    showProblem(title: Words@N.title, message: error?.localizedDescription ?? Words@N.detail(3))
  }
""",
    """
  var dialog: some View {
    List(items) { Text($0.title) }.alert(Words@N.title, isPresented: $isAsking) {
      Button("ok", role: .cancel) {}
      if canRetry { Button(Words@N.detail(tries)) { retry() } }
    }
  }
""",
]

WORDS = """
enum Words@N {
  static let title = "title.@N".localized
  static func detail(_ count: Int) -> String { String(format: "detail.@N".localized, count) }
}
"""

FILES_PER_MEGABYTE = 100
FILES_PER_ALERT = 5


def write_app(folder: Path, megabytes: int) -> int:
    """Returns the number of places that show an alert."""
    methods = "".join(METHOD.replace("@M", str(number)) for number in range(15))
    strings = ['"ok" = "OK";']
    for number in range(megabytes * FILES_PER_MEGABYTE):
        has_alert = number % FILES_PER_ALERT == 0
        alert = ALERTS[number % len(ALERTS)] if has_alert else ""
        text = f"import SwiftUI\n\nfinal class Screen@N: UIViewController {{{methods}{alert}}}\n"
        path = folder / f"Feature{number // 50}/Screen{number}.swift"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text((text + WORDS).replace("@N", str(number)), encoding="utf-8")
        strings += [f'"title.{number}" = "Screen {number}";', f'"detail.{number}" = "%d left";']
    (folder / "Shared.swift").write_text(SHARED, encoding="utf-8")
    (folder / "en.lproj").mkdir()
    (folder / "en.lproj/Localizable.strings").write_text("\n".join(strings), encoding="utf-8")
    return megabytes * FILES_PER_MEGABYTE // FILES_PER_ALERT
