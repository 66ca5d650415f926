/// A command-line program, declared once for parsing, help, its manual and its completions.
struct Program: Sendable {
  /// What the user asked for.
  enum Request {
    case noCommand(help: String)
    case run(Command, Arguments)
    /// Help or the version, for standard output. It has no final line break.
    case print(String)
  }

  let name: String
  let version: String
  let summary: String
  let commands: [Command]
  let examples: [String]
  var manualSections: [(title: String, text: String)] = []

  /// `words` are the arguments after the program's own name.
  func parse(_ words: [String]) throws -> Request {
    guard let index = commandIndex(in: words) else {
      if words.contains(where: Option.help.spellings.contains) { return .print(help) }
      if words.contains(Option.version.long) { return .print(versionLine) }
      let known = [Option.help.long, Option.version.long]
      let mistake = words.first.flatMap { Suggestion.nearest(to: $0, in: known) }
      guard let mistake else { return .noCommand(help: help) }
      throw AlertShotError("unknown option '\(words[0])'; did you mean '\(mistake)'?")
    }
    var rest = words
    let verb = rest.remove(at: index)
    if verb == "help" {
      let topic = rest.first { !$0.hasPrefix("-") && $0 != "help" }
      return .print(try topic.map { help(for: try self.command(named: $0)) } ?? help)
    }
    let command = try command(named: verb)
    let options = rest.prefix { $0 != "--" }
    if options.contains(where: Option.help.spellings.contains) { return .print(help(for: command)) }
    if options.contains(Option.version.long) { return .print(versionLine) }
    return .run(command, try WordReader(program: self, command: command).read(rest))
  }

  private var versionLine: String { "\(name) \(version)" }

  /// The first word that is neither an option nor an option's value.
  private func commandIndex(in words: [String]) -> Int? {
    let valued = commands.flatMap(\.options).filter { $0.value != nil }.flatMap(\.spellings)
    return words.indices.first { index in
      !words[index].hasPrefix("-") && (index == 0 || !valued.contains(words[index - 1]))
    }
  }

  private func command(named typed: String) throws -> Command {
    let names = commands.map(\.name)
    let match = Suggestion.match(typed, in: names)
    if let command = commands.first(where: { $0.name == match }) { return command }
    let cure =
      typed == "version"
      ? "did you mean '--version'?" : Suggestion.cure(for: typed, in: names + ["help"])
    throw AlertShotError("unknown command '\(typed)'; \(cure)")
  }
}
