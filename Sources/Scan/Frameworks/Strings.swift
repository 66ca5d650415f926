/// Swift's and Foundation's strings. A change to a text that is looked up is kept, to be made in each
/// language.
enum Strings {
  static let types =
    "String.Type NSString.Type NSMutableString.Type AttributedString.Type NSAttributedString.Type NSMutableAttributedString.Type Substring.Type"

  static func define(in library: inout Library) {
    defineMaking(in: &library)
    defineEdits(in: &library)
    defineQuestions(in: &library)
    defineGrowing(in: &library)
  }

  private static func defineMaking(in library: inout Library) {
    library.define(types, "init initWithString stringWithString string") { call in
      guard let first = call.arguments.first else { return .words("") }
      if first.label == "repeating", let count = call["count"]?.number?.integer {
        let phrase = try call.phrase(of: first.value)
        return try Descriptions(call.scope).text(
          joining: Array(
            repeating: phrase, count: max(0, min(count, 2 * Limits.textCharacters + 1))))
      }
      guard
        [
          nil, "describing", "string", "stringLiteral", "markdown", "markdownString",
          "attributedString",
        ].contains(first.label),
        call.arguments.count == 1 || call.typeName?.hasSuffix("AttributedString") == true
      else { return nil }
      if let characters = first.value.items, first.label == nil {
        return try Descriptions(call.scope).text(joining: characters.map(call.phrase))
      }
      let phrase = try call.phrase(of: first.value)
      return .text(first.label?.hasPrefix("markdown") == true ? withoutMarks(phrase) : phrase)
    }
    library.define(
      "Any NumberFormatter.Type DateFormatter.Type ByteCountFormatter.Type",
      "description string stringValue absoluteString formatted stringFromDate stringFromNumber localizedString"
    ) { call in
      guard let receiver = call.receiver else { return nil }
      // What a formatter gives keeps the name and the type of what it is given.
      let formatted =
        call["from"] ?? call["for"] ?? call["fromByteCount"]
        ?? (call.name.hasPrefix("stringFrom") ? call.arguments.leading : nil)
      guard
        let value = formatted
          ?? (["string", "localizedString"].contains(call.name)
            && (receiver.phrase == nil || call.name != "string") ? nil : receiver)
      else { return nil }
      let isPlain =
        call.name == "description" || value.phrase != nil
        || call.name == "formatted" && value.number?.integer.map { abs(Double($0)) < 1000 } == true
          && call.arguments.isEmpty
      if call.name == "description", value.unknown != nil, !AppleTypes.isNumber(value.typeName),
        !["Decimal", "Date", "URL"].contains(value.typeName)
      {
        return nil
      }
      guard value.unknown != nil || !isPlain else { return .text(try call.phrase(of: value)) }
      var unknown =
        value.unknown ?? Unknown(call.identity, type: value.typeName.map { TypeName($0) }, .runTime)
      if call.name == "absoluteString" { unknown.type = TypeName("URL") }
      if call.name == "stringFromDate" { unknown.type = TypeName("Date") }
      unknown.reason = .runTime
      return .text(Phrase(.sample(Sample(unknown: unknown.unwrapped))))
    }
    // A look, or a format for an interpolated value, leaves its words to be told.
    library.define("-", "interpolation") { call in
      guard let value = call.arguments.first?.value else { return nil }
      if let fallback = call["default"] {
        return Conditions(call.scope).isPresent(value) ? value.unwrapped : fallback
      }
      if let format = call["specifier"]?.string {
        return try Formats.filled(Phrase(format), with: [value], for: call)
      }
      return value.unknown != nil ? value : call.unknown(value.typeName.map { TypeName($0) })
    }
    library.define("Any", "+") { call in
      let isText = [call.receiver, call.arguments.leading].contains {
        $0?.term?.chain[0].madeType == "Text"
      }
      return isText ? .external(call.term(of: TypeName("Text"))) : nil
    }
    library.define("String", "addAttribute addAttributes setAttributes mergeAttributes") { _ in
      .void
    }
  }

  private static func defineEdits(in library: inout Library) {
    let cases: [(String, Text.Edit)] = [
      ("uppercased uppercaseString localizedUppercase", .uppercase),
      ("lowercased lowercaseString localizedLowercase", .lowercase),
      ("capitalized capitalizedString localizedCapitalized", .capitalize),
    ]
    for (names, edit) in cases { library.define("Any", names) { try edited($0, by: .plain(edit)) } }
    library.define("Any", "trimmingCharacters stringByTrimmingCharactersInSet") { call in
      let set = call.arguments.first?.value.term?.name ?? ""
      return try set.hasPrefix("whitespace") || set == "newlines"
        ? edited(call, by: .plain(.trim)) : nil
    }
    library.define("Any", "replacingOccurrences replacing stringByReplacingOccurrencesOfString") {
      call in
      guard call.arguments.count == 2, let old = call.arguments[0].value.string else { return nil }
      return try edited(call, by: .replace(old, with: call.phrase(of: call.arguments[1].value)))
    }
    library.define("String", "prefix dropFirst") { call in
      guard let count = call.arguments.isEmpty ? 1 : call.arguments.leading?.number?.integer else {
        return nil
      }
      return try edited(
        call, by: .plain(call.name == "prefix" ? .prefix(count) : .dropFirst(count)))
    }
    library.define("String", "suffix dropLast reversed") { call in
      guard let words = call.receiver?.string,
        let count = call.arguments.isEmpty ? 1 : call.arguments.leading?.number?.integer, count >= 0
      else { return nil }
      return .words(
        String(
          call.name == "suffix"
            ? Array(words.suffix(count))
            : call.name == "dropLast" ? Array(words.dropLast(count)) : words.reversed()))
    }
    library.define("String", "split components componentsSeparatedByString") { call in
      guard let words = call.receiver?.string, call.arguments.count == 1,
        let separator = call.arguments[0].value.string, !separator.isEmpty
      else { return nil }
      return .array(
        words.split(separator: separator, omittingEmptySubsequences: call.name == "split").map {
          .words(String($0))
        })
    }
  }

  private static func defineQuestions(in library: inout Library) {
    library.define("String", "isEmpty") { call in
      guard let phrase = call.receiver?.phrase else { return nil }
      return phrase.string.map { .bool($0.isEmpty) } ?? (phrase.hasWords ? .bool(false) : nil)
    }
    library.define("String", "count length") { call in
      guard let phrase = call.receiver?.phrase else { return nil }
      if let words = phrase.string {
        return .int(call.name == "count" ? words.count : words.utf16.count)
      }
      let length = call.unknown(TypeName("Int"))
      // A text that has words is not empty.
      if phrase.hasWords {
        let zero = Value.int(0).identity
        call.scope.interpreter.assumptions.answers[length.identity.then(zero)] = false
        call.scope.interpreter.assumptions.answers[zero.then("<").then(length.identity)] = true
      }
      return length
    }
    library.define("String", "first last") { call in
      guard let words = call.receiver?.string, call.arguments.isEmpty else { return nil }
      return (call.name == "first" ? words.first : words.last).map { .words(String($0)) }
        ?? Value.none
    }
    library.define("String", "hasPrefix hasSuffix contains containsString") { call in
      guard let words = call.receiver?.string, let other = call.arguments.leading?.string else {
        return nil
      }
      return .bool(
        call.name == "hasPrefix"
          ? words.hasPrefix(other)
          : call.name == "hasSuffix" ? words.hasSuffix(other) : words.contains(other))
    }
    library.define("Any", "isEqualToString isEqual") { call in
      guard let receiver = call.receiver, let other = call.arguments.first?.value else {
        return nil
      }
      return .bool(try Conditions(call.scope).areEqual(receiver, other))
    }
  }

  private static func defineGrowing(in library: inout Library) {
    library.define(
      "String",
      "appending stringByAppendingString appendingFormat stringByAppendingFormat append appendString appendFormat appendAttributedString"
    ) { call in
      guard let receiver = call.receiver, let first = call.arguments.first?.value else {
        return nil
      }
      let added = try call.name.hasSuffix("Format") ? Formats.formatted(call) : first
      let whole = try Descriptions(call.scope).text(joining: [receiver, added].map(call.phrase))
      if !call.name.contains("ppending") { try call.mutate(to: whole) }
      return whole
    }
  }

  private static func edited(_ call: Call, by edit: Phrase.Edit) throws -> Value? {
    guard let receiver = call.receiver, receiver.phrase != nil || receiver.unknown != nil else {
      return nil
    }
    let phrase = try call.phrase(of: receiver)
    var origin = Phrase.Origin()
    if case .literal(_, let written)? = phrase.pieces.first { origin = written }
    switch (phrase.string, edit) {
    case (let words?, .plain(let plain)):
      return .text(Phrase(.literal(try plain.applied(to: words) { $0.literal }, origin)))
    case (let words?, .replace(let old, let new)):
      guard !old.isEmpty else { return receiver }
      let parts = words.split(separator: old, omittingEmptySubsequences: false).flatMap {
        [new, Phrase(.literal(String($0), origin))]
      }
      return try Descriptions(call.scope).text(joining: Array(parts.dropFirst()))
    // A sample has no spaces at its ends.
    case (nil, .plain(.trim)) where phrase.sample?.mayBeKey == false: return receiver.unwrapped
    default: return try Descriptions(call.scope).text(joining: [Phrase(.edited(phrase, edit))])
    }
  }

  static func withoutMarks(_ phrase: Phrase) -> Phrase {
    if let words = phrase.string { return Phrase(InlineMarkdown.words(of: words)) }
    guard var lookup = phrase.lookup else { return phrase }
    lookup.isMarkdown = true
    return Phrase(.lookup(lookup))
  }
}
