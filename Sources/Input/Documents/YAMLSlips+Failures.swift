import AlertShotCore

extension YAMLSlips {
  /// libyaml's error at the place of its likely cause, with a cure.
  func explain(_ failure: YAMLParser.Failure) -> AlertShotError {
    let problem = offset(of: failure.mark)
    let context = offset(of: failure.contextMark)
    let unread = min(cursor.offset, problem)..<min(problem + 1, text.bytes.count)
    return unclosedQuote(failure, at: context) ?? lineSlip(in: unread)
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

  /// A fault in how one of the lines that `range` touches begins.
  private func lineSlip(in range: Range<Int>) -> AlertShotError? {
    var start = text.bytes[..<range.lowerBound].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
    while start < range.upperBound {
      let words = skippingBlanks(from: start)
      let end = text.find("\n", from: words) ?? text.bytes.count
      if end + 1 >= range.upperBound, let tab = text.bytes[start..<words].firstIndex(of: .tab) {
        return text.error("YAML does not allow tabs as indentation; use spaces", at: tab)
      }
      if let slip = oddSpace(inLineOpenedAt: words) ?? text.mergeConflict(at: start) { return slip }
      start = end + 1
    }
    return nil
  }

  private func reworded(_ failure: YAMLParser.Failure, problem: Int, context: Int) -> AlertShotError
  {
    let (message, offset): (String, Int)
    switch failure.problem {
    case "mapping values are not allowed in this context":
      (message, offset) = (
        "a colon and a space start a new key; if they are part of a text, quote it, and if this "
          + "is a key, indent it like its neighbours", problem
      )
    case "could not find expected ':'":
      (message, offset) = (
        "this line is not 'key: value'; put a colon and a space after the key, or indent the line "
          + "if it continues a text", context
      )
    case "did not find expected ',' or ']'", "did not find expected ',' or '}'":
      let bracket = failure.problem.suffix(3)
      (message, offset) = (
        "this bracket is not closed by line \(text.location(at: problem).line ?? 1); add the "
          + "missing ',' or \(bracket), and quote any text that holds one of , : [ ] { }", context
      )
    case "did not find expected key", "did not find expected '-' indicator",
      "did not find expected <document start>":
      (message, offset) = (strayText(at: problem), problem)
    case "did not find expected node content":
      return text.expected("a value", cure: "add one, or quote the text", at: problem)
    case "block sequence entries are not allowed in this context",
      "mapping keys are not allowed in this context":
      return needsQuotes(at: problem)
    case _ where failure.context == "while parsing a quoted scalar":
      (message, offset) = (
        "this escape is not a whole character; write \\\\ for a backslash, or use single quotes",
        problem
      )
    case _ where text.has("```", at: context):
      (message, offset) = ("this is a Markdown fence, not YAML; remove the line", context)
    case _ where text[context] == .tab:
      (message, offset) = ("YAML does not allow a tab here; use spaces", context)
    case _ where text[context].isAny(of: "%@`*&!|>") && !failure.problem.contains(word: "tab"):
      return needsQuotes(at: context)
    default:
      (message, offset) = (
        "this is not valid YAML (\(failure.problem)); check the indentation and the quotes", problem
      )
    }
    return text.error(message, at: offset)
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
