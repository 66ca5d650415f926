extension Coding<Device> {
  /// A built-in device's name, or a mapping.
  static var device: Coding {
    let side = Coding<Double>.number(1...100_000, .points)
    let insets = Coding<Insets>.record(
      "'safeArea'", Insets(),
      [
        Key("top", \.top, .length), Key("bottom", \.bottom, .length), Key("left", \.left, .length),
        Key("right", \.right, .length),
      ])
    let mapping = record(
      "a device", Device(width: 0, height: 0),
      [
        Key("width", \.width, side), Key("height", \.height, side),
        Key("scale", \.scale, .number(0.1...16)),
        Key("safeArea", \.safeArea, insets), Key("cornerRadius", \.cornerRadius, .length),
        Key("cutout", optional: \.cutout, .choice("cut-out")), Key("name", \.name, .string),
      ]
    ).constrained(.requiring("width", "height"))
    let custom = mapping.reading { node, _, context in
      var device = try mapping(node.unwrapped("device"), in: context)
      guard device.width > 0, device.height > 0 else {
        throw AlertShotError("a device needs a width and a height, in points; add them")
      }
      if device.name == Device(width: 0, height: 0).name {
        device.name = Device(width: device.width, height: device.height).name
      }
      return device
    }
    return custom.orScalar(choice("device", Device.all.map { ($0.name, $0) }))
      .refusing("a device of your own is a mapping; write one such as {width: 393, height: 852}") {
        $0.text?.first?.isNumber == true
      }.named("device")
  }
}

extension Coding<String> {
  /// A tag in its usual spelling, or a pseudo-locale.
  static var locale: Coding {
    scalar("a locale", schema: ["type": .array(["string", "boolean"])]) { text, _ in
      if let pseudo = Suggestion.match(text, in: PseudoLocale.allCases.map(\.rawValue)) {
        return pseudo
      }
      guard !text.lowercased().hasPrefix("pseudo"), let locale = LocaleID(text.trimmed) else {
        let nearest = Suggestion.nearest(to: text, in: PseudoLocale.allCases.map(\.rawValue))
        throw AlertShotError(
          "'\(text.prefix(60))' is not a locale; "
            + (nearest.map { "did you mean '\($0)'?" }
              ?? "use a tag such as en, pt-BR or zh-Hant, or pseudo-double"))
      }
      return locale.tag
    }
  }
}

extension Coding<Background> {
  static var background: Coding {
    let words: [String: Background] = ["app": .app, "system": .system, "none": .transparent]
    let short = scalar("a background", schema: ["type": "string"]) { text, context in
      if let word = words[text.trimmed.lowercased()] { return word }
      if context.isPicture(text) { return .image(try context.image(text)) }
      return .color(try context.color(text, otherNames: ["app", "system"]))
    }
    let colors = Coding<Color>.color.map(Background.color)
    let images = Coding<Image>.image.map(Background.image)
    let pair = Coding(
      read: { node, _, context in
        let hasPicture = node.members?.contains { $0.value.text.map(context.isPicture) == true }
        return try (hasPicture == true ? images : colors)(node, in: context)
      }, schema: colors.schema)
    return pair.orScalar(short)
      .refusing("a background cannot be a list; give one, or make one of 'alerts' for each") {
        $0.items != nil
      }
  }
}

extension SpecContext {
  fileprivate func isPicture(_ text: String) -> Bool {
    isPath(text) && AssetSet.Kind(path: text) != .colorset
  }
}
