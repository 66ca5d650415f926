extension Coding<Font.Weight> {
  fileprivate static var names: [(name: String, value: Font.Weight)] {
    let names = [
      "ultralight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy", "black",
    ]
    return names.enumerated().map { ($0.element, Font.Weight(100 * ($0.offset + 1))) }
  }

  static var weight: Coding {
    let named = choice("weight", names)
    let numbered = Coding<Double>.number(100...900).map { Font.Weight(Int(saturating: $0)) }
    return Coding(
      read: { try ($0.text?.first?.isNumber == true ? numbered : named)($0, over: $1, in: $2) },
      write: { weight in
        names.first { $0.value == weight }.map { .string($0.name) } ?? .int(weight.value)
      },
      schema: { .anyOf(named.schema($0), numbered.schema($0)) })
  }
}

extension Coding<Font> {
  /// A mapping, a list of files, or a scalar such as `16`, `bold`, `bold 16` or `Brand.ttf`.
  static var font: Coding {
    let files = file.list.map { fonts in
      var font = Font()
      font.files = fonts.flatMap(\.files)
      return font
    }
    let keys: [Key<Font>] =
      [Key("size", optional: \.size, size), Key("weight", optional: \.weight, .weight)]
      + ["file", "files"].map {
        Key($0, files, "Font files of your own, one for each weight.") { $0.files = $1.files }
      }
    return record("a font", Font(), keys).warning(ofKeysIn: UnusedKeys.ofFont).orList(merged(files))
      .orScalar(merged(short)).named(
        "font")
  }

  private static var size: Coding<Double> { .number(0.5...1000, .points) }

  private static var file: Coding {
    scalar("a font file", schema: ["type": "string"]) { text, context in
      if ["inter", "system"].contains(text.lowercased()) { return Font() }
      return try context.open(text) { path in
        guard context.isPath(text) || context.files.exists(path) else {
          throw AlertShotError(
            "no font of this name is built in, and the system's are never read; give the path of its file"
          )
        }
        var font = Font()
        font.files = [try FontFile(path: path, in: context.files)]
        return font
      }
    }
  }

  private static var short: Coding {
    Coding(
      read: { node, _, context in
        var font = Font()
        for word in (node.text ?? "").split(whereSeparator: \.isWhitespace).map(String.init) {
          let part = Node(.scalar(word, isPlain: true), at: node.location)
          if Suggestion.match(word, in: Coding<Font.Weight>.names.map(\.name)) != nil {
            font.weight = try Coding<Font.Weight>.weight(part, in: context)
          } else if (try? Quantity.points.read(word, in: -.infinity ... .infinity)) != nil {
            font.size = try size(part, in: context)
          } else {
            return try file(node, in: context)
          }
        }
        return font
      }, schema: { _ in ["type": .array(["string", "number", "null"])] })
  }

  private static func merged(_ coding: Coding) -> Coding {
    Coding(read: { try ($1 ?? Font()).merging(coding($0, in: $2)) }, schema: coding.schema)
  }
}

extension Coding<Text.Alignment> {
  static var alignment: Coding {
    let synonyms: [(String, Text.Alignment)] = [
      ("left", .leading), ("right", .trailing), ("top", .leading), ("bottom", .trailing),
    ]
    return choice("alignment", Value.allCases.map { ($0.rawValue, $0) } + synonyms) {
      .string($0.rawValue)
    }
  }
}

extension Coding<Text> {
  /// Words, or a mapping that says in one way or another where the words come from.
  static var text: Coding {
    let sources: [Key<Text>] = [
      Key("text", \.literal, .string),
      Key(
        "system", optional: \.systemWord,
        .choice("system word", SystemWord.all.map { ($0.name, $0) }) { .string($0.name) },
        "A word that iOS supplies, in the locale's language."),
      Key(
        "join", Self.text.strictList, "Texts to show one after another, as one.",
        get: { $0.isJoined ? $0.parts : nil }, set: { $0.parts = Text(joining: $1).parts }),
    ]
    let edits = Key<Text>(
      "edits", \.edits, Coding<Text.Edit>.edit.list,
      "Changes to the words, once they are looked up.")
    let either = record("a text", "", sources + lookUpKeys + [edits] + lookKeys).omitting("")
      .requiring(
        sources.map(\.name) + ["key"], isExclusive: true,
        cure: "a text needs either 'text' or 'key', or 'system' or 'join'; give one of them"
      )
      .warning(of: UnusedKeys.of).orScalar(words)
    return either.reading { node, _, context in
      var text = try either(node, in: context)
      text.location = node.location
      return text
    }.refusing("found a list where text is needed; quote text that starts with a bracket") {
      $0.items != nil
    }.named("text")
  }

  private static var words: Coding {
    Coding<String>.string.map({ Text($0) }, back: { $0 == Text($0.literal) ? $0.literal : nil })
  }

  /// Most arguments are plain words, which are read without making the whole of `text`.
  private static var argument: Coding {
    Coding(
      read: { node, _, context in try (node.members == nil ? words : text)(node, in: context) },
      write: { words.write($0) ?? text.write($0) }, schema: { text.schema($0) })
  }

  static var lookKeys: [Key<Text>] {
    [
      Key("font", \.font, .font), Key("color", optional: \.color, .color),
      Key("align", optional: \.alignment, .alignment),
      Key(
        "markdown", \.isMarkdown, .flag,
        "Reads **bold**, *italic*, `code`, ~~strikethrough~~ and [links](url) in the words."),
    ]
  }

  static var lookUpKeys: [Key<Text>] {
    [
      Key("key", optional: \.key, .string, "A key in the catalogue that 'strings' names."),
      Key("table", optional: \.table, .string, "The key's table, where it is not the default one."),
      Key(
        "default", optional: \.defaultText, .string, "The words for a key that is not translated."),
      Key(
        "format", optional: \.format, .choice("format"),
        "How 'args' are put in. The default is that of 'strings'."),
      Key(
        "args", argument.list, "Values for the text's placeholders: words, or other texts.",
        get: { $0.key == nil || $0.parts.isEmpty ? nil : $0.parts },
        set: { if $0.key != nil { $0.parts = $1 } }),
    ]
  }
}

extension Coding<Text.Edit> {
  /// A word, or a mapping.
  fileprivate static var edit: Coding {
    typealias Written = (replace: String?, with: Text?, prefix: Double?, dropFirst: Double?)
    let names: [(String, Text.Edit)] = [
      ("uppercase", .uppercase), ("lowercase", .lowercase), ("capitalize", .capitalize),
      ("trim", .trim),
    ]
    let count = Coding<Double>.number(0...Double(Limits.textCharacters))
    let keys: [Key<Written>] = [
      Key("replace", optional: \.replace, .string), Key("with", optional: \.with, .text),
      Key("prefix", optional: \.prefix, count), Key("dropFirst", optional: \.dropFirst, count),
    ]
    let mapping = Coding<Written>.record("an edit", (nil, nil, nil, nil), keys)
      .requiring(
        ["replace", "prefix", "dropFirst"], isExclusive: true,
        cure: "an edit needs one of 'replace', 'prefix' and 'dropFirst'; give one"
      )
      .map(
        { written -> Text.Edit in
          written.replace.map { .replace($0, with: written.with ?? "") }
            ?? written.prefix.map { .prefix(Int(saturating: $0)) }
            ?? .dropFirst(Int(saturating: written.dropFirst ?? 0))
        },
        back: { edit in
          switch edit {
          case .replace(let old, let new): (old, new, nil, nil)
          case .prefix(let count): (nil, nil, Double(count), nil)
          case .dropFirst(let count): (nil, nil, nil, Double(count))
          default: nil
          }
        })
    return mapping.orScalar(
      choice("edit", names) { edit in names.first { $0.1 == edit }.map { .string($0.0) } })
  }
}
