/// Completions for bash 3.2 and later. They do not need the bash-completion package.
struct BashCompletions {
  let program: Program

  var lines: [String] {
    let function = program.completionFunction
    let first = program.completedCommands.map(\.name) + [Option.help.long, Option.version.long]
    let head = """
      \(function)() {
        local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}
        local choices=() files= choice
        # bash splits --name=value into three words.
        if [[ $word == = ]]; then
          word=
        elif [[ $previous == = ]]; then
          previous=${COMP_WORDS[COMP_CWORD-2]}
        fi
        if ((COMP_CWORD == 1)); then
          \(Self.offer(first, files: false))
        else
          case ${COMP_WORDS[1]} in
      """
    let tail = """
          esac
        fi
        COMPREPLY=()
        for choice in "${choices[@]}"; do
          [[ $choice == "$word"* ]] && COMPREPLY+=("$choice")
        done
        if [[ $files ]]; then
          while IFS= read -r choice; do COMPREPLY+=("$choice"); done < <(compgen -f -- "$word")
        fi
        return 0
      }
      complete -o filenames -F \(function) \(program.name.shellQuoted)
      """
    return [head] + program.completedCommands.flatMap(Self.branch).map { "      " + $0 } + [tail]
  }

  private static func branch(for command: Command) -> [String] {
    let values = command.allOptions.filter { $0.value != nil }.map { option in
      let patterns = option.spellings.map { "\($0.shellQuoted),*" }.joined(separator: " | ")
      return "    \(patterns)) \(offer(option.choices, files: option.takesPath)) ;;"
    }
    let takesFiles = command.operandChoices.isEmpty && command.operandCount.upperBound > 0
    return ["\(command.name.shellQuoted))", "  case $previous,$word in"] + values + [
      "    *,-*) \(offer(command.allOptions.map(\.long), files: false)) ;;",
      "    *) \(offer(command.operandChoices, files: takesFiles)) ;;", "  esac ;;",
    ]
  }

  private static func offer(_ choices: [String], files: Bool) -> String {
    "choices=(\(choices.map(\.shellQuoted).joined(separator: " ")))" + (files ? " files=1" : "")
  }
}
