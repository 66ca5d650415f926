extension Specifier {
  /// Where Foundation's data for one of the App Store's languages differs from ICU 72's.
  private static let appleStems = [
    "ar": ["latin"], "bn": ["latin"], "mr": ["latin"], "hu": ["group-min2"], "it": ["group-min2"],
    "sl": ["group-min2"],
  ]

  /// `argument` as this placeholder shows it; `nil` if it is not of the kind needed. With a
  /// `locale`, decimal numbers take its digits and separators.
  package func format(_ argument: String, locale: String? = nil) -> String? {
    switch kind {
    case .object, .unknown: argument
    case .cString: padded(String(argument.prefix(places ?? .max)))
    case .character: character(argument).map { conversion == "c" ? padded($0) : $0 }
    case .integer: Self.integer(argument).map { integer($0, locale: locale) }
    case .real: Self.number(argument).map { real($0, locale: locale) }
    case .pointer: nil
    }
  }

  /// As in printf, a negative width is the flag `-`, and a negative precision is none.
  private var columns: Int { min(abs(width?.value ?? 0), Self.widest) }
  private var padsOnRight: Bool { has("-") || width?.value ?? 0 < 0 }
  private var places: Int? { precision?.value.flatMap { $0 < 0 ? nil : min($0, Self.widest) } }

  private func character(_ argument: String) -> String? {
    argument.count == 1 ? argument : UInt32(argument).flatMap(Unicode.Scalar.init).map(String.init)
  }

  private func integer(_ value: Int128, locale: String?) -> String {
    let unsigned = (UInt64(truncatingIfNeeded: value) << (64 - bits)) >> (64 - bits)
    let signed = (Int64(truncatingIfNeeded: value) << (64 - bits)) >> (64 - bits)
    let letter = ["D": "d", "U": "u", "O": "o"][conversion] ?? conversion
    if let locale, isSigned || letter == "u" {
      let digits = places ?? (has("0") && !padsOnRight ? columns : 0)
      let stems = digits > 1 ? ["integer-width/*" + String(repeating: "0", count: digits)] : []
      if let text = localized(String(signed), stems, locale: locale) { return text }
    }
    return isSigned ? printed(signed, as: "lld") : printed(unsigned, as: "ll\(letter)")
  }

  private func real(_ value: Double, locale: String?) -> String {
    locale.flatMap { locale in
      stems(for: value).flatMap { localized(value.description, $0, locale: locale) }
    } ?? printed(value, as: String(conversion))
  }

  /// The number skeleton that matches this conversion.
  private func stems(for value: Double) -> [String]? {
    let places = places ?? 6
    let scientific = "scientific/*ee/sign-always"
    switch conversion {
    case "f", "F":
      return [places == 0 ? "precision-integer" : "." + String(repeating: "0", count: places)]
    case "e", "E": return [scientific, String(repeating: "@", count: places + 1)]
    case "g", "G":
      let digits = max(places, 1)
      let isPlain = value == 0 || (0.0001...pow(10, Double(digits))).contains(abs(value))
      return ["@" + String(repeating: "#", count: digits - 1)] + (isPlain ? [] : [scientific])
    default: return nil
    }
  }

  private func localized(_ number: String, _ stems: [String], locale: String) -> String? {
    let sign = has("+") ? ["sign-always"] : []
    let custom = Self.appleStems[locale] ?? []
    return NumberSkeleton.format(number, by: stems + sign + custom, locale: locale)
      .map(padded)
  }

  /// printf is given a specifier of our own making, never a translator's text.
  private func printed(_ value: any CVarArg, as conversion: String) -> String {
    let format = "%" + String(decoding: Set(flags), as: UTF8.self) + "*.*" + conversion
    let width = Int32(padsOnRight ? -columns : columns)
    // The largest double has 309 digits before its point.
    var buffer = [CChar](repeating: 0, count: Self.widest + 320)
    let count = withVaList([width, Int32(places ?? -1), value]) {
      vsnprintf(&buffer, Self.widest + 320, format, $0)
    }
    return String(decoding: buffer.prefix(Int(max(count, 0))).map(UInt8.init), as: UTF8.self)
  }

  private func padded(_ body: String) -> String {
    let room = String(repeating: " ", count: max(0, columns - body.utf16.count))
    return padsOnRight ? body + room : room + body
  }
}
