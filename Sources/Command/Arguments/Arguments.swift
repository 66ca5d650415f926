/// What was typed after a command's name.
struct Arguments: Sendable {
  var operands: [String] = []
  /// Every occurrence, by the option's name. A flag's value is empty.
  var values: [String: [String]] = [:]

  func has(_ option: Option) -> Bool { values[option.name] != nil }

  /// The last occurrence.
  func text(_ option: Option) -> String? { values[option.name]?.last }

  /// Every occurrence, in order.
  func texts(_ option: Option) -> [String] { values[option.name] ?? [] }

  /// The value as `read` understands it. Its error is prefixed with the option's name.
  func value<T>(_ option: Option, _ read: (String) throws -> T) throws -> T? {
    do {
      return try text(option).map(read)
    } catch {
      let cause = AlertShotError(error)
      throw AlertShotError("\(option.long): \(cause.message)", at: cause.location)
    }
  }

  func int(_ option: Option, in range: ClosedRange<Int>) throws -> Int? {
    try value(option) { typed in
      if let number = Int(typed), range.contains(number) { return number }
      let end = range.upperBound == .max ? "up" : "to \(range.upperBound)"
      throw AlertShotError(
        "'\(typed)' is not allowed; use a whole number from \(range.lowerBound) \(end)")
    }
  }

  /// The case whose name was typed, in any letter case.
  func choice<T: CaseIterable & RawRepresentable>(_ option: Option, as type: T.Type) throws
    -> T? where T.RawValue == String
  {
    try value(option) { try Suggestion.choice($0, of: type, complaint: "unknown value '\($0)'") }
  }
}
