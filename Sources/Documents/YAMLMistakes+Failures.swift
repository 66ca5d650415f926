extension YAMLMistakes {
  /// libyaml's error at the place of its likely cause, with a cure.
  func explain(_ failure: YAMLParser.Failure) -> AlertShotError {
    if let offset = failure.refusedCharacter {
      let name = text.string(offset..<offset + 4).unicodeScalars.first?.name ?? "character"
      return text.error("YAML does not allow the invisible \(name); remove it", at: offset)
    }
    let problem = offset(of: failure.mark)
    let context = offset(of: failure.contextMark)
    let unread = min(cursor.offset, problem)..<min(problem + 1, text.bytes.count)
    return unclosedQuote(failure, at: context) ?? separator(before: context) ?? lineSlip(in: unread)
      ?? (failure.context.contains(word: "block") ? nil : lostColour(in: unread))
      ?? reworded(failure, problem: problem, context: context)
  }

  private func offset(of mark: YAMLParser.Mark) -> Int {
    var cursor = Cursor()
    cursor.advance(to: mark, in: text)
    return cursor.offset
  }

  private func unclosedQuote(_ failure: YAMLParser.Failure, at start: Int) -> AlertShotError? {
    guard failure.context == "while scanning a quoted scalar" else { return nil }
    return text.error("this quote is never closed; add the closing quote", at: start)
  }

  private func separator(before start: Int) -> AlertShotError? {
    text.lineSeparator(endingAt: start).map {
      text.error(
        "YAML ends a line at the invisible \($0.name); put the text in double quotes",
        at: start - UTF8.width($0))
    }
  }

  /// A fault in how one of the lines that `range` touches begins.
  private func lineSlip(in range: Range<Int>) -> AlertShotError? {
    var start = text.bytes[..<range.lowerBound].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
    while start < range.upperBound {
      let words = skippingBlanks(from: start)
      let end = text.find("\n", from: words) ?? text.bytes.count
      if end + 1 >= range.upperBound, let tab = text.bytes[start..<words].firstIndex(of: .tab) {
        return text.error("YAML does not allow tabs as indentation; use spaces", at: tab)
      }
      if let mistake = oddSpace(inLineOpenedAt: words) ?? text.mergeConflict(at: start) {
        return mistake
      }
      start = end + 1
    }
    return nil
  }

  private func reworded(_ failure: YAMLParser.Failure, problem: Int, context: Int) -> AlertShotError
  {
    switch failure.problem {
    case "mapping values are not allowed in this context":
      return text.error(
        "a colon and a space start a new key; if they are part of a text, quote it, and if this "
          + "is a key, indent it like its neighbours", at: problem)
    case "could not find expected ':'":
      return text.error(
        "this line is not 'key: value'; put a colon and a space after the key, or indent the line "
          + "if it continues a text", at: context)
    case "did not find expected ',' or ']'", "did not find expected ',' or '}'":
      let bracket = failure.problem.suffix(3)
      return text.error(
        "this bracket is not closed by line \(text.location(at: problem).line ?? 1); add the "
          + "missing ',' or \(bracket), and quote any text that holds one of , : [ ] { }",
        at: context)
    case "did not find expected key", "did not find expected '-' indicator",
      "did not find expected <document start>":
      return text.error(strayText(at: problem), at: problem)
    case "did not find expected node content":
      return text.expected("a value", cure: "add one, or quote the text", at: problem)
    case "block sequence entries are not allowed in this context",
      "mapping keys are not allowed in this context":
      return needsQuotes(at: problem)
    case "found invalid Unicode character escape code":
      return text.error(
        "this escape is not a whole character; write the character itself", at: problem)
    case _ where failure.context == "while parsing a quoted scalar":
      return text.error(
        "this escape is not a whole character; write \\\\ for a backslash, or use single quotes",
        at: problem)
    case _ where text.has("```", at: context):
      return text.error("this is a Markdown fence, not YAML; remove the line", at: context)
    case _ where text[context] == .tab:
      return text.error("YAML does not allow a tab here; use spaces", at: context)
    case _ where text[context].isAny(of: "%@`*&!|>") && !failure.problem.contains(word: "tab"):
      return needsQuotes(at: context)
    default:
      return text.error(
        "this is not valid YAML (\(failure.problem)); check the indentation and the quotes",
        at: problem)
    }
  }

  private func strayText(at offset: Int) -> String {
    let previous = text.bytes[..<offset].last { !$0.isBlank } ?? .lineFeed
    return previous == .lineFeed
      ? "this line does not fit under the ones above; indent it like its neighbours, and close any "
        + "quote left open before it"
      : "the value has already ended here; quote the whole text, and escape the quotes inside it"
  }
}

extension String {
  fileprivate func contains(word: Substring) -> Bool { split(separator: " ").contains(word) }
}

extension SourceText {
  /// A character other than the line feed at which libyaml, which follows YAML 1.1, ends a line.
  func lineSeparator(endingAt end: Int) -> Unicode.Scalar? {
    ["\u{85}", "\u{2028}", "\u{2029}"].first { string(end - UTF8.width($0)..<end) == String($0) }
  }
}
