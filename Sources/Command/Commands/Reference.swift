/// The commands that print what is built in.
enum Reference {
  static let list: Command = Command(
    name: "list", summary: "List the built-in styles, transitions and devices, or the symbols.",
    operands: "[KIND]",
    operandCount: 0...1,
    operandChoices: Options.names(BuiltIn.self),
    examples: ["alertshot list", "alertshot list symbols"]
  ) { arguments in
    guard let kind = arguments.operands.first else {
      return try print(
        BuiltIn.shown.map { kind in
          ([kind.rawValue + ":"] + kind.names.map { "  " + $0 }).joined(separator: "\n")
        }.joined(separator: "\n"))
    }
    return try print(Suggestion.choice(kind, of: BuiltIn.self).names.joined(separator: "\n"))
  }

  static let show: Command = Command(
    name: "show", summary: "Print a built-in style, transition or device as YAML.",
    operands: "NAME", operandCount: 1...1,
    operandChoices: BuiltIn.shown.flatMap(\.names),
    details:
      "Paste the result into a spec, or save a style or a transition as a file and name that.",
    examples: ["alertshot show ios18 > brand.yaml", "alertshot show trolley"]
  ) { try print(BuiltIn.yaml(of: $0.operands[0])) }

  static let schema: Command = Command(
    name: "schema", summary: "Print the JSON Schema of a spec, for editors.", operands: "",
    operandCount: 0...0,
    examples: ["alertshot schema > alertshot.schema.json"]
  ) { _ in try print(SpecDocument.schema(rules: Diagnostic.Rule.names).jsonText) }

  static let completions: Command = Command(
    name: "completions", summary: "Print a completion script for a shell.", operands: "SHELL",
    operandCount: 1...1,
    operandChoices: Options.names(Shell.self),
    examples: ["alertshot completions zsh > ~/.zfunc/_alertshot"]
  ) {
    try print(AlertShot.program.completions(for: Suggestion.choice($0.operands[0], of: Shell.self)))
  }

  static let manual: Command = Command(
    name: "manual", summary: "Print the man page.", operands: "", operandCount: 0...0,
    examples: ["alertshot manual | man -l -"]
  ) { _ in try print(AlertShot.program.manPage) }

  private static func print(_ text: String) throws -> Int32 {
    try Console.output(text)
    return ExitStatus.success
  }
}
