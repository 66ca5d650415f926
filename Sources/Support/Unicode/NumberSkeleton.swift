import AlertShotICUBridge

/// A way to write numbers, in the syntax of ICU's number skeletons, such as `.00 sign-always`.
package enum NumberSkeleton {
  /// `number`, which is in C's notation, in the locale's digits and separators.
  package static func format(_ number: String, by stems: [String] = [], locale: String) -> String? {
    String(capacity: 2048) {
      alertshot_format_number(locale, stems.joined(separator: " "), number, $0, $1)
    }
  }
}

extension String {
  /// The UTF-16 that `write` puts in a buffer; `nil` if the length that it returns is negative.
  init?(capacity: Int32, write: (UnsafeMutablePointer<UInt16>, Int32) -> Int32) {
    var units = [UInt16](repeating: 0, count: Int(capacity))
    let length = write(&units, capacity)
    guard length >= 0 else { return nil }
    self.init(decoding: units.prefix(Int(length)), as: UTF16.self)
  }
}
