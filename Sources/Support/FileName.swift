/// The one scheme by which renders, goldens and assertions name their files.
package enum FileName {
  /// Lengths in UTF-8 bytes. A stem leaves room for `.frame-0000.expected.png` within 255.
  private static let longestName = 120
  private static let longestValue = 48
  private static let longestStem = 220

  /// `name.value.value`, safe as a file name on Linux, macOS and Windows and as an argument.
  package static func stem(name: String, values: [String]) -> String {
    let parts =
      [escapingDevice(part(name, limit: longestName))]
      + values.map { part($0, limit: longestValue) }
    let stem = parts.joined(separator: ".")
    return stem.utf8.count <= longestStem ? stem : cut(stem, to: longestName, hashing: stem)
  }

  /// Equal for two names that a disk which ignores case takes for one file.
  package static func folded(_ name: String) -> String { name.uppercased().lowercased() }

  /// Throws if two entries would share a file on any common disk.
  package static func checkCollisions(
    _ entries: [(stem: String, name: String, location: FileLocation?)]
  ) throws {
    var owners: [String: Int] = [:]
    for (index, entry) in entries.enumerated() {
      guard let owner = owners.updateValue(index, forKey: folded(entry.stem)) else { continue }
      let first = entries[owner]
      let place = first.location.map { " (\($0))" } ?? ""
      let disk = first.stem == entry.stem ? "" : " on a disk that ignores case"
      throw AlertShotError(
        "'\(entry.name)' and '\(first.name)'\(place) would share the file name '\(first.stem)'"
          + "\(disk); give one of them another name", at: entry.location)
    }
  }

  /// One dash stands for each inner run of characters that cannot be kept.
  private static func part(_ text: String, limit: Int) -> String {
    let composed = String(decoding: TextAnalysis.composed(Array(text.utf16)), as: UTF16.self)
    let words = composed.unicodeScalars.split { !isKept($0) }
    var kept = Array(words.joined(separator: ["-"]).drop { $0 == "." || $0 == "-" })
    while kept.last == "." { kept.removeLast() }
    let safe = String(String.UnicodeScalarView(kept))
    if safe.isEmpty { return "alert-" + hash(composed) }
    return safe.utf8.count <= limit ? safe : cut(safe, to: limit / 2, hashing: composed)
  }

  private static func isKept(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
      .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .letterNumber, .otherNumber,
      .otherSymbol:
      true
    default: "-_.+@".unicodeScalars.contains(scalar)
    }
  }

  /// Windows takes `con` and its like for devices, whatever follows the first dot.
  private static func escapingDevice(_ name: String) -> String {
    let head = name.unicodeScalars.prefix { $0 != "." }
    let word = String(head).lowercased()
    let isPort =
      ["com", "lpt"].contains(word.prefix(3)) && word.count == 4
      && word.last.map("0123456789¹²³".contains) == true
    guard isPort || ["con", "prn", "aux", "nul"].contains(word) else { return name }
    return String(head) + "_" + String(name.unicodeScalars[head.endIndex...])
  }

  private static func cut(_ text: String, to length: Int, hashing original: String) -> String {
    var start = ""
    for scalar in text.unicodeScalars {
      guard start.utf8.count + UTF8.width(scalar) <= length else { break }
      start.unicodeScalars.append(scalar)
    }
    return start + "-" + hash(original)
  }

  /// The high 48 bits of FNV-1a, mixed. Goldens are named by it, so it must never change.
  package static func hash(_ text: String) -> String {
    let prime: UInt64 = 0x100_0000_01B3
    let sum = text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* prime }
    let mixed = (sum ^ (sum >> 32)) &* 0x9E37_79B9_7F4A_7C15
    return String(String(mixed >> 16 | 1 << 48, radix: 16).dropFirst())
  }
}
