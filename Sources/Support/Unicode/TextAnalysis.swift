import AlertShotICUBridge

/// Unicode's algorithms over one paragraph of UTF-16.
package enum TextAnalysis {
  private static let firstRightToLeftUnit: UInt16 = 0x590

  /// Normalisation form C.
  package static func composed(_ text: [UInt16]) -> [UInt16] {
    // NFC is never more than three times as long.
    var result = [UInt16](repeating: 0, count: text.count * 3)
    let length = alertshot_compose(
      text, Int32(clamping: text.count), &result, Int32(clamping: result.count))
    return length < 0 ? text : Array(result.prefix(Int(length)))
  }

  package static func isComposed(_ text: [UInt16]) -> Bool {
    alertshot_is_composed(text, Int32(clamping: text.count))
  }

  /// Whether `text` has a right-to-left letter or mark outside its bidi isolates.
  package static func hasRightToLeftLetter(_ text: String) -> Bool {
    var openIsolates = 0
    for scalar in text.unicodeScalars where scalar.value >= firstRightToLeftUnit {
      switch scalar {
      case "\u{2066}"..."\u{2068}": openIsolates += 1
      case "\u{2069}": openIsolates = max(0, openIsolates - 1)
      default: if openIsolates == 0, alertshot_is_right_to_left(scalar.value) { return true }
      }
    }
    return false
  }

  /// The bidi embedding level of each code unit. Odd levels run from right to left.
  package static func bidiLevels(_ text: [UInt16], isRightToLeft: Bool) -> [UInt8] {
    var levels = [UInt8](repeating: 0, count: text.count)
    if isRightToLeft || text.contains(where: { $0 >= firstRightToLeftUnit }) {
      alertshot_bidi_levels(text, Int32(clamping: text.count), isRightToLeft, &levels)
    }
    return levels
  }

  /// Whether a line may start at each code unit, and at the end. As on iOS, a small kana may start
  /// one, and a curly quote holds to both its neighbours in every language.
  package static func lineBreaks(_ text: [UInt16]) -> [Bool] { breaks(text, ofWords: false) }

  /// The same for the edges of words, which a dictionary finds in Chinese and Japanese.
  package static func wordBreaks(_ text: [UInt16]) -> [Bool] { breaks(text, ofWords: true) }

  private static func breaks(_ text: [UInt16], ofWords: Bool) -> [Bool] {
    var breaks = [Bool](repeating: false, count: text.count + 1)
    alertshot_breaks(text, Int32(clamping: text.count), ofWords, &breaks)
    return breaks
  }
}
