/// Completions for zsh. The script works both from a folder in `fpath` and when it is sourced.
struct ZshCompletions {
  let program: Program

  var lines: [String] {
    let function = program.completionFunction
    let verbs = program.completedCommands.map { "\($0.name):\($0.summary.escaping("\\"))" }
    let head = """
      #compdef \(program.name)

      \(function)() {
        if ((CURRENT == 2)); then
          local -a verbs=(
      \(verbs.map { "      " + $0.shellQuoted }.joined(separator: "\n"))
          )
          if [[ $PREFIX == -* ]]; then
            compadd -- \(Option.help.long) \(Option.version.long)
          else
            _describe command verbs
          fi
          return
        fi
        shift words
        ((CURRENT--))
        case $words[1] in
      """
    let tail = """
        esac
      }

      if [[ $funcstack[1] == \(function) ]]; then
        \(function) "$@"
      else
        compdef \(function) \(program.name.shellQuoted)
      fi
      """
    return [head] + program.completedCommands.flatMap(Self.branch).map { "    " + $0 } + [tail]
  }

  private static func branch(for command: Command) -> [String] {
    var specs = command.allOptions.flatMap(specs)
    if command.operandCount.upperBound > 0 {
      let choices = command.operandChoices
      specs.append("*:argument:" + action(choices, files: choices.isEmpty))
    }
    return ["\(command.name.shellQuoted))", "  _arguments -s -S \\"]
      + specs.map { "    \($0.shellQuoted) \\" } + ["  ;;"]
  }

  private static func specs(for option: Option) -> [String] {
    let rivals = option.repeats ? "*" : "(\(option.spellings.joined(separator: " ")))"
    let help = "[\(option.help.escaping("\\[]:"))]"
    return option.spellings.map { spelling in
      guard let value = option.value else { return rivals + spelling + help }
      return rivals + spelling + (spelling == option.long ? "=" : "+") + help
        + ":\(value.escaping("\\:")):" + action(option.choices, files: option.takesPath)
    }
  }

  private static func action(_ choices: [String], files: Bool) -> String {
    let words = choices.map { $0.shellQuoted.escaping(":") }.joined(separator: " ")
    if choices.isEmpty { return files ? "_files" : " " }
    return files ? "{compadd -- \(words); _files}" : "(\(words))"
  }
}
