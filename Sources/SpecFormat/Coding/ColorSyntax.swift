/// The ways to write a colour: a name, hexadecimal, `rgb()`, `rgba()` or `gray()`.
package enum ColorSyntax {
  package static func read(_ typed: String, otherNames: [String] = []) throws -> Color {
    let text = typed.trimmed.lowercased()
    if let color = try (hexadecimal(text) ?? functional(text)).map({ Color($0) })
      ?? Color(named: text)
    {
      return color
    }
    let known = Color.named.map(\.name)
    let cure = Suggestion.nearest(to: text, in: otherNames + known).map { "did you mean '\($0)'?" }
    throw AlertShotError(
      "'\(typed.prefix(60))' is not a colour; "
        + (cure ?? ##"write a name, "#RRGGBB", "#RRGGBBAA" or rgb(0, 122, 255)"##))
  }

  /// Text that reads back as exactly this colour.
  static func text(_ color: RGBA) -> String {
    if color == .clear { return "clear" }
    if hexadecimal(color.hexText) == color { return color.hexText }
    if color.red == color.green, color.red == color.blue {
      return "gray(\(color.red.exactText), \(color.alpha.exactText))"
    }
    let channels = [color.red, color.green, color.blue].map { ($0 * 255).text(places: 6) }
    return "rgba(\(channels.joined(separator: ", ")), \(color.alpha.exactText))"
  }

  private static func hexadecimal(_ text: String) -> RGBA? {
    let body = text.dropFirst(text.hasPrefix("#") ? 1 : text.hasPrefix("0x") ? 2 : 0)
    let digits = body.compactMap { $0.isASCII ? $0.hexDigitValue : nil }
    // Without its mark, a short word such as "bad" or "face" is not taken for a colour.
    guard digits.count == body.count,
      (text.hasPrefix("#") ? [3, 4, 6, 8] : [6, 8]).contains(digits.count)
    else { return nil }
    let full = digits.count <= 4 ? digits.flatMap { [$0, $0] } : digits
    let channels =
      stride(from: 0, to: full.count, by: 2).map { Double(full[$0] * 16 + full[$0 + 1]) / 255 } + [
        1
      ]
    return RGBA(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  private static func functional(_ text: String) throws -> RGBA? {
    guard let open = text.firstIndex(of: "("), text.hasSuffix(")") else { return nil }
    let parts = text[open...].dropFirst().dropLast().split {
      $0 == "," || $0 == "/" || $0.isWhitespace
    }.map(String.init)
    func unit(_ index: Int, full: Double = 1) throws -> Double {
      guard index < parts.count else { return 1 }
      let top = parts[index].hasSuffix("%") ? 1 : full
      return try Quantity.plain.read(parts[index], in: 0...top) / top
    }
    switch (text[..<open].trimmed, parts.count) {
    case ("rgb", 3...4), ("rgba", 3...4):
      return try RGBA(
        red: unit(0, full: 255), green: unit(1, full: 255), blue: unit(2, full: 255), alpha: unit(3)
      )
    case ("gray", 1...2), ("grey", 1...2): return try RGBA(white: unit(0), alpha: unit(1))
    default: return nil
    }
  }
}

extension Coding<Color> {
  /// One colour, a colour set, or `{light, dark}`.
  static var color: Coding {
    let single = scalar("a colour", schema: ["type": "string"]) {
      $0.light == $0.dark ? .string(ColorSyntax.text($0.light)) : nil
    } read: { text, context in
      try context.color(text)
    }
    let keys: [Key<Color>] = [
      Key("light", single, get: { Color($0.light) }, set: { $0.light = $1.light }),
      Key("dark", single, get: { Color($0.dark) }, set: { $0.dark = $1.dark }),
    ]
    return record("a colour", .label, keys).orScalar(single).named("color")
  }
}
