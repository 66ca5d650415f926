@testable import AlertShotCommand

/// A program with every kind of option, and help that is awkward to quote.
enum Sample {
  static let output = Option("output", short: "o", value: "PATH", help: "Where it's written")
  static let size = Option("text-size", value: "SIZE", choices: ["xs", "xl", "ax1"], help: "Size")
  static let shift = Option("shift", value: "N", help: "Move by [N]: `$(x)` or \\ \"y\"")
  static let ignore = Option("ignore", value: "RECT", repeats: true, help: "Leave out")
  static let quiet = Option("quiet", short: "q", help: "Say less")

  static let program = Program(
    name: "shot", version: "1.2", summary: "Draw things",
    commands: [
      Command(
        name: "render", summary: "Draw stills", operands: "SPEC...", operandCount: 1...Int.max,
        details: ".dot first, café and more.",
        options: [output, size, shift, ignore, quiet], examples: ["shot render a.yaml -o 'a b'"]
      ) { Int32($0.operands.count) },
      Command(
        name: "list", summary: "List what's built in", operands: "[KIND]", operandCount: 0...1,
        operandChoices: ["styles", "devices"], options: [], examples: []
      ) { _ in 0 },
    ], examples: ["shot list"], manualSections: [("Exit status", "0 is success.")])
}
