/// `String(format:)` and its like. Nothing is mended: arguments that do not fit leave a flaw.
enum Formats {
  static func define(in library: inout Library) {
    library.define(Strings.types, "init") { try $0["format"] == nil ? nil : formatted($0) }
    library.define(Strings.types, "stringWithFormat initWithFormat localizedStringWithFormat") {
      try formatted($0)
    }
    library.define("-", "withVaList") { call in
      try call.function.map { try call.apply($0, call.arguments[0].value) }
    }
  }

  /// The first argument as a format, filled in with those that follow.
  static func formatted(_ call: Call) throws -> Value {
    guard let format = call.arguments.first?.value else { return .words("") }
    var values = call.arguments.dropFirst().filter { $0.label != "locale" }.map(\.value)
    // C hands its own variadic arguments on in a `va_list`.
    if call["arguments"]?.isNone == true {
      values = [
        call.scope.variable("__VA_ARGS__", at: call.position)?.value
          ?? call.unknown(TypeName("Array"))
      ]
    }
    let usesLocale = call["locale"].map { !$0.isNone } ?? call.name.hasPrefix("localized")
    return try filled(call.phrase(of: format), with: values, usesLocale: usesLocale, for: call)
  }

  static func filled(
    _ format: Phrase, with values: [Value], usesLocale: Bool = false, for call: Call
  ) throws -> Value {
    var arguments: [FormatArgument] = []
    var isOpen = false
    var pending = Array(values.reversed())
    // Variadic arguments arrive as arrays.
    while let value = pending.popLast() {
      if case .array(let items, let mayHaveMore) = value {
        pending += items.reversed()
        isOpen = isOpen || mayHaveMore
        try call.scope.interpreter.spend(items.count)
      } else if value.unknown?.type?.isList == true
        || (value.unknown != nil && call["arguments"] != nil && values[0].items == nil)
      {
        isOpen = true
      } else {
        arguments.append(try Descriptions(call.scope).argument(value))
      }
    }
    let descriptions = Descriptions(call.scope)
    if var lookup = format.lookup {
      // A text that has been filled in has no placeholders left.
      guard lookup.arguments?.isEmpty ?? true,
        !arguments.isEmpty || isOpen || lookup.arguments == nil
      else { return .text(format) }
      (lookup.arguments, lookup.usesLocale, lookup.hasOpenArguments) = (
        arguments, usesLocale, isOpen
      )
      lookup.isFormattedByCall = true
      return try descriptions.text(joining: [Phrase(.lookup(lookup))])
    }
    if var sample = format.sample {
      if !arguments.isEmpty { sample.arguments = arguments }
      return try descriptions.text(joining: [Phrase(.sample(sample))])
    }
    var next = 0
    return try descriptions.text(
      joining: format.pieces.flatMap { piece -> [Phrase] in
        if case .literal(let words, let origin) = piece {
          return filled(words, origin, with: arguments, isOpen: isOpen, next: &next, at: call.place)
        }
        guard case .lookup(var lookup) = piece, lookup.arguments == nil else {
          return [Phrase(piece)]
        }
        // Only its catalogue says how many of the arguments it takes.
        (lookup.arguments, lookup.hasOpenArguments) = (Array(arguments.dropFirst(next)), true)
        return [Phrase(.lookup(lookup))]
      })
  }

  /// What is wrong with an argument for a placeholder; `nil` if nothing is known against it.
  static func misfit(of argument: FormatArgument, for placeholder: Specifier) -> String? {
    guard let given = argument.specifier else { return nil }
    let kinds: [Specifier.Kind: String] = [
      .object: "an object", .integer: "a whole number", .real: "a real number",
      .cString: "a C string",
    ]
    let kind: Specifier.Kind = given == "%@" ? .object : given.hasSuffix("f") ? .real : .integer
    // A flag or an enumeration of C's is passed as a number.
    let isSurelyObject =
      argument.phrase.sample.map { AppleTypes.isText($0.unknown.type?.name) }
      ?? (argument.phrase.string.map { $0 != "true" && $0 != "false" } ?? true)
    guard kind != placeholder.kind, kind != .object || isSurelyObject,
      let wanted = kinds[placeholder.kind]
    else { return nil }
    return
      "\(placeholder.spelling) takes \(wanted), and is given \(kind == .object ? "a string" : kinds[kind] ?? "")"
  }

  private static func filled(
    _ words: String, _ origin: Phrase.Origin, with arguments: [FormatArgument], isOpen: Bool,
    next: inout Int, at place: Position
  ) -> [Phrase] {
    FormatString.pieces(of: words, isCompiled: false).flatMap { piece -> [Phrase] in
      switch piece {
      case .literal(let text), .stray(_, let text): return [Phrase(.literal(text, origin))]
      case .substitution: return []
      case .specifier(let specifier):
        defer { next += 1 }
        let number = (specifier.position ?? next + 1) - 1
        let blank = FormatArgument(
          phrase: Phrase(.sample(Sample(unknown: Unknown(Identity(words).then(number), .runTime)))))
        guard let argument = arguments[safe: number] ?? (isOpen ? blank : nil) else {
          let reason =
            "\(specifier.spelling) needs argument \(number + 1), and the call gives \(arguments.count)"
          return [Phrase(specifier.spelling), Phrase(.flaw(.format(reason), place))]
        }
        let flaw =
          misfit(of: argument, for: specifier).map { [Phrase(.flaw(.format($0), place))] } ?? []
        guard specifier.kind.isNumber else { return [argument.phrase] + flaw }
        guard var sample = argument.phrase.sample else {
          return [
            argument.phrase.string.flatMap { specifier.format($0) }.map { Phrase($0) }
              ?? argument.phrase
          ] + flaw
        }
        sample.specifier = specifier.spelling
        return [Phrase(.sample(sample))] + flaw
      }
    }
  }
}
