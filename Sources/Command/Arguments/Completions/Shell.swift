/// A shell that completions can be written for.
enum Shell: String, CaseIterable, Sendable {
  case bash, zsh, fish
}

extension Program {
  /// A script that teaches `shell` this program's commands, options and choices.
  func completions(for shell: Shell) -> String {
    let lines =
      switch shell {
      case .bash: BashCompletions(program: self).lines
      case .zsh: ZshCompletions(program: self).lines
      case .fish: FishCompletions(program: self).lines
      }
    return lines.joined(separator: "\n") + "\n"
  }

  /// The commands, and `help` as one of them.
  var completedCommands: [Command] {
    let help = Command(
      name: "help", summary: "Show a command's help", operands: "[COMMAND]", operandCount: 0...1,
      operandChoices: commands.map(\.name), examples: []
    ) { _ in 0 }
    return commands + [help]
  }

  /// The name of the shell function that does the completing.
  var completionFunction: String { "_" + name.map { $0.isLetter || $0.isNumber ? $0 : "_" } }
}

extension Option {
  /// Whether files are worth offering for the value, going by its placeholder.
  var takesPath: Bool {
    let words = value?.split { !$0.isLetter } ?? []
    return !Set(words).isDisjoint(with: ["PATH", "FILE", "DIR", "FOLDER", "IMAGE", "SPEC"])
  }
}

extension String {
  /// One word for bash or zsh, with nothing in it expanded.
  var shellQuoted: String { "'" + map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'" }

  /// With a backslash before each of `special`, and on one line.
  func escaping(_ special: String) -> String {
    map { $0.isNewline ? " " : special.contains($0) ? "\\\($0)" : String($0) }.joined()
  }
}
