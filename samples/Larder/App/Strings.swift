import Foundation

enum Strings {
  static let cancel = String(localized: "cancel")
  static let ok = String(localized: "ok")

  enum Sync {
    static let failed = "sync.failed".localized
    static func offline(_ count: Int) -> String { String(format: "sync.offline".localized, count) }
  }
}

extension String {
  var localized: String { NSLocalizedString(self, comment: "") }
}
