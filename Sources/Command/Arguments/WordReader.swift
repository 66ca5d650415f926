/// Sorts one command's words into options and operands.
struct WordReader {
  let program: Program
  let command: Command

  func read(_ words: [String]) throws -> Arguments {
    var arguments = Arguments()
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" { break }
      guard Self.isOption(word) else {
        arguments.operands.append(word)
        continue
      }
      for (option, attached) in try options(in: word) {
        guard option.repeats || !arguments.has(option) else {
          throw AlertShotError("\(option.long) is given twice; give it once")
        }
        let value = try value(of: option, attached: attached, from: &rest)
        arguments.values[option.name, default: []].append(value)
      }
    }
    arguments.operands += rest
    try checkCount(of: arguments.operands)
    return arguments
  }

  /// A lone dash and a negative number are not options.
  private static func isOption(_ word: String) -> Bool {
    word.hasPrefix("-") && word.dropFirst().first.map { !$0.isNumber && $0 != "." } == true
  }

  /// The options that a word names, each with the value that the word itself gives it.
  private func options(in word: String) throws -> [(option: Option, attached: String?)] {
    // By bytes, since a value may start with a mark that would join the equals sign.
    let halves = word.utf8.split(
      separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false
    ).map { String(decoding: $0, as: UTF8.self) }
    let name = Suggestion.match(halves[0], in: command.allOptions.map(\.long))
    if let option = command.allOptions.first(where: { $0.long == name }) {
      return [(option, halves.dropFirst().first)]
    }
    var found: [(option: Option, attached: String?)] = []
    var letters = word.dropFirst()
    while let letter = letters.popFirst() {
      guard let option = command.allOptions.first(where: { $0.short == letter }) else {
        throw unknown(halves[0])
      }
      guard option.value == nil || letters.isEmpty else {
        return found + [(option, String(letters.dropFirst(letters.first == "=" ? 1 : 0)))]
      }
      found.append((option, nil))
    }
    return found
  }

  private func value(of option: Option, attached: String?, from rest: inout ArraySlice<String>)
    throws -> String
  {
    guard let placeholder = option.value else {
      if attached == nil { return "" }
      throw AlertShotError("\(option.long) takes no value; remove the '=' and what follows it")
    }
    let value = attached ?? (rest.first.map(Self.isOption) == false ? rest.popFirst() : nil)
    // An empty value is nearly always a shell variable that was not set.
    guard let value, !value.isEmpty else {
      let choices =
        option.choices.isEmpty ? "" : ", one of: " + option.choices.joined(separator: ", ")
      throw AlertShotError(
        "\(option.long) needs a value; write \(option.long) \(placeholder)\(choices)")
    }
    return value
  }

  private func unknown(_ typed: String) -> AlertShotError {
    let owners = program.commands.filter { $0.allOptions.contains { $0.spellings.contains(typed) } }
    guard owners.isEmpty else {
      return AlertShotError(
        "'\(command.name)' has no option '\(typed)'; use it with: "
          + owners.map(\.name).joined(separator: ", "))
    }
    let known = command.allOptions.map(\.long)
    let nearest =
      known.first { typed.count > 3 && $0.hasPrefix(typed) }
      ?? Suggestion.nearest(to: typed, in: known)
    let cure = nearest.map { "did you mean '\($0)'?" }
    return AlertShotError(
      "unknown option '\(typed)'; \(cure ?? "see '\(program.name) help \(command.name)'")")
  }

  private func checkCount(of operands: [String]) throws {
    let usage = "write '\(program.name) \(command.synopsis)'"
    if operands.count < command.operandCount.lowerBound {
      throw AlertShotError("'\(command.name)' needs \(command.operands); \(usage)")
    }
    if let surplus = operands.dropFirst(command.operandCount.upperBound).first {
      throw AlertShotError("'\(surplus)' is one argument too many; \(usage)")
    }
  }
}
