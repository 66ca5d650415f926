import UIKit

final class SyncViewController: UIViewController {
  func report(_ error: Error, waiting: Int) {
    if Network.isOffline {
      showProblem(Strings.Sync.offline(waiting))
    } else {
      showProblem(error.localizedDescription)
    }
  }

  func accountExpired() {
    showProblem("Please sign in again.")
  }
}

extension UIViewController {
  func showProblem(_ message: String) {
    let alert = UIAlertController(
      title: Strings.Sync.failed, message: message, preferredStyle: .alert)
    alert.addAction(UIAlertAction(title: Strings.ok, style: .default))
    present(alert, animated: true)
  }
}
