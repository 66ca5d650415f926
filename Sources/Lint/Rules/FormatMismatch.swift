extension Diagnostic.Rule {
  /// A text's placeholders disagree with the source language's, or with the arguments.
  public static let formatMismatch: Self = Self("format-mismatch")
}

struct FormatMismatch: LintRule {
  let rule = Diagnostic.Rule.formatMismatch
  let scope = Baseline.Scope.locale

  func findings(in translation: Translation) -> [Diagnostic] {
    Placeholders(translation: translation).findings
  }

  func finding(about fact: SourceFact) -> Diagnostic? {
    guard case .misformatted(let key, let reason) = fact.kind else { return nil }
    let text = key.map { "'\($0.oneLine)'" } ?? "this format"
    return Diagnostic(
      rule, "\(text) does not fit its call: \(reason); fix the call or the text", severity: .error,
      key: key, topic: reason, at: fact.location)
  }
}

/// The checks of one text.
private struct Placeholders {
  let translation: Translation
  private var template: Template { translation.template }
  private var signature: Signature { translation.signature }
  /// `nil` where a catalogue is checked alone.
  private var arguments: [String]? { translation.formatted?.arguments }

  /// The first error, or else the first warning, after any about inflection.
  var findings: [Diagnostic] {
    // A key that stands in for a text has been reported already, and so has the code's own default.
    let origin = translation.resolution.origin
    if translation.resolution.gap != nil,
      origin == .key || (origin == .fallback && translation.isScanned), !template.takesArguments
    {
      return []
    }
    let mismatch =
      isFormatted
      ? structuralFault ?? percentSign ?? disagreement ?? skippedArgument ?? lostArgument
        ?? unfitArgument ?? surplusArgument ?? cutNumber
      : strayPlaceholder
    return [inflection, mismatch].compactMap { $0 }
  }

  /// An app does not format a text that has no arguments.
  private var isFormatted: Bool {
    arguments?.isEmpty == false || signature.takesArguments || !template.plurals.isEmpty
      || (signature.source == nil && template.takesArguments)
  }

  /// In a text that is not formatted, only a `%` that can be nothing but a placeholder is a fault.
  private var strayPlaceholder: Diagnostic? {
    let stray = template.deliberateUses.first {
      $0.specifier.position != nil || ["%@", "%d", "%ld", "%lld"].contains($0.specifier.spelling)
    }
    guard stray != nil, arguments != nil || !isKeyOnlyAName else { return nil }
    let cure = arguments == nil ? "remove it" : "remove it, or give 'args'"
    return stray.map {
      error("has \($0.specifier.spelling), but there are no arguments; \(cure)", at: $0.line)
    }
  }

  /// Whether a key that has no source text is not itself the text, since most translations take
  /// arguments. Its text is then a default in the code.
  private var isKeyOnlyAName: Bool {
    guard translation.source == nil else { return false }
    let table = translation.table
    let texts = table.locales.compactMap { table[$0].entries[translation.key]?.message }
    return texts.count { Template($0, device: Template.devices[0]).takesArguments } * 2
      > texts.count
      && texts.count > 1
  }

  private var structuralFault: Diagnostic? {
    if let problem = template.problem { return error(problem.words, at: problem.line) }
    guard let form = translation.formatted?.missingForm, !form.hasOther else { return nil }
    return error("has no plural form for '\(form.category)'; add it, or one for 'other'")
  }

  private var percentSign: Diagnostic? {
    let cure = "mend the placeholder, or write %% for the sign"
    if let stray = template.firstStray {
      return error(
        "has a '%' that starts no placeholder, which the phone drops; \(cure)", at: stray.line)
    }
    let misread = template.uses.first { use in
      guard use.specifier.isWellFormed else { return true }
      guard !use.specifier.isDeliberate else { return false }
      let isShared = template.deliberateUses.contains {
        $0.argument == use.argument && $0.line == use.line
      }
      return isShared
        || signature.specifiers(for: use.argument).allSatisfy { $0.kind != use.specifier.kind }
    }
    return misread.map {
      error(
        "has '\($0.specifier.spelling)', which the phone takes for a placeholder; \(cure)",
        at: $0.line)
    }
  }

  private var disagreement: Diagnostic? {
    guard let source = signature.source else { return nil }
    let counted = source.counted(translation.count).union(template.counted(translation.count))
    let declared = Dictionary(
      uniqueKeysWithValues: Set(template.uses.map(\.argument)).map {
        ($0, signature.specifiers(for: $0))
      })
    for use in template.uses {
      let has = "has \(use.specifier.spelling) for argument \(use.argument)"
      let expected = declared[use.argument] ?? []
      guard let original = expected.first else {
        if counted.contains(use.argument) || use.argument <= arguments?.count ?? 0 { continue }
        return error("\(has), which the source language does not use; remove it", at: use.line)
      }
      let kind = use.specifier.kind
      if kind != .unknown, !expected.contains(where: { $0.kind == kind || $0.kind == .unknown }) {
        return error(
          "\(has), where the source language has \(original.spelling); match it, and use positions "
            + "such as %2$@ to change the order", at: use.line)
      }
    }
    return nil
  }

  private var skippedArgument: Diagnostic? {
    template.shiftedArguments.min { $0.key < $1.key }.map {
      error(
        "skips argument \($0.value), which the phone then puts in the place of argument \($0.key); "
          + "use every argument up to the last", at: template.uses.first?.line)
    }
  }

  private var lostArgument: Diagnostic? {
    // An empty text is a missing translation.
    guard !template.spelling.isEmpty else { return nil }
    let used = template.counted(translation.count).union(template.uses.map(\.argument))
    return signature.source?.deliberateUses.first { !used.contains($0.argument) }.map {
      error(
        "lacks the source language's \($0.specifier.spelling) for argument \($0.argument); add it")
    }
  }

  private var unfitArgument: Diagnostic? {
    guard let arguments, !translation.isScanned else { return nil }
    let counts = template.counted(translation.count).sorted()
    if let last = (template.uses.map(\.argument) + counts).max(), last > arguments.count {
      return specError("needs \(Self.phrase(last)) and is given \(arguments.count); add to 'args'")
    }
    func unfit(_ argument: Int, needed: String) -> Diagnostic {
      specError(
        "needs \(needed), but argument \(argument) is '\(arguments[argument - 1].prefix(40))'; "
          + "mend 'args' or the placeholder")
    }
    if let use = template.uses.first(where: {
      $0.specifier.format(arguments[$0.argument - 1]) == nil
    }) {
      let kinds: [Specifier.Kind: String] = [
        .integer: "a whole number", .real: "a number", .character: "a character",
      ]
      let needed = kinds[use.specifier.kind] ?? "an address"
      return unfit(use.argument, needed: "\(needed) for \(use.specifier.spelling)")
    }
    return counts.first { Specifier.number(arguments[$0 - 1]) == nil }
      .map { unfit($0, needed: "a number for its plural") }
  }

  /// An argument that only one device or one language uses is needed.
  private var surplusArgument: Diagnostic? {
    guard let given = arguments?.count, !translation.isScanned else { return nil }
    var needed = max(signature.count, template.argumentCount)
    for locale in translation.table.locales where needed < given {
      guard let message = translation.table[locale].entries[translation.key]?.message else {
        continue
      }
      for device in Template.devices {
        needed = max(needed, Template(message, device: device).argumentCount)
      }
    }
    guard needed < given else { return nil }
    return specError(
      "takes \(Self.phrase(needed)) and is given \(given); remove the rest from 'args', or add a "
        + "placeholder")
  }

  private var cutNumber: Diagnostic? {
    for use in template.uses {
      guard let value = translation.formatted?.argument(use.argument), use.specifier.cuts(value)
      else { continue }
      return translation.finding(
        .formatMismatch,
        "in \(translation.language) has \(use.specifier.spelling), which reads only "
          + "\(use.specifier.bits) bits and so changes \(value); use %lld", line: use.line)
    }
    return nil
  }

  /// This is about the picture, so a catalogue alone has no such finding.
  private var inflection: Diagnostic? {
    guard let text = translation.formatted?.text, Inflection.removingMarkup(from: text) != text
    else { return nil }
    return translation.finding(
      .formatMismatch,
      "asks iOS to inflect it, and is drawn as it is written; give it plural forms to see them")
  }

  private func error(_ words: String, at line: Int? = nil) -> Diagnostic {
    translation.finding(
      .formatMismatch, "in \(translation.language) \(words)", severity: .error, line: line)
  }

  /// One whose cure lies in the spec.
  private func specError(_ words: String) -> Diagnostic {
    var finding = error(words)
    finding.location = nil
    return finding
  }

  private static func phrase(_ count: Int) -> String {
    count == 1 ? "1 argument" : "\(count) arguments"
  }
}
