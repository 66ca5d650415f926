/// Completions for fish.
struct FishCompletions {
  let program: Program

  var lines: [String] {
    let function = program.completionFunction
    let complete = "complete -c \(Self.quoted(program.name))"
    let head = """
      # Whether the command typed so far is the argument, or with no argument whether there is none.
      function \(function)
          set -l words (commandline -opc)
          test "$words[2]" = "$argv[1]"
      end

      \(complete) -f
      """
    let first =
      program.completedCommands.map { "-a \(Self.quoted($0.name)) -d \(Self.quoted($0.summary))" }
      + [Option.help, .version].map(Self.rule)
    let later = program.completedCommands.flatMap { command in
      Self.rules(for: command).map { "-n \(Self.quoted("\(function) \(command.name)")) \($0)" }
    }
    return [head] + (first.map { "-n \(function) \($0)" } + later).map { "\(complete) \($0)" }
  }

  private static func rules(for command: Command) -> [String] {
    let operands = command.operandChoices.isEmpty ? "-F" : offer(command.operandChoices)
    return (command.operandCount.upperBound > 0 ? [operands] : []) + command.allOptions.map(rule)
  }

  private static func rule(for option: Option) -> String {
    var words = (option.short.map { ["-s \($0)"] } ?? []) + ["-l \(option.name)"]
    if option.value != nil { words.append(option.takesPath ? "-r -F" : "-x") }
    if !option.choices.isEmpty { words.append(offer(option.choices)) }
    return (words + ["-d \(quoted(option.help))"]).joined(separator: " ")
  }

  /// fish expands the list once more, so each word is quoted inside it.
  private static func offer(_ choices: [String]) -> String {
    "-a " + quoted(choices.map { $0.escaping("\\'\" $*?~#(){}[]<>&|;") }.joined(separator: " "))
  }

  private static func quoted(_ text: String) -> String { "'" + text.escaping("\\'") + "'" }
}
