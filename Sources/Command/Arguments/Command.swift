/// One of a program's verbs.
struct Command: Sendable {
  let name: String
  let summary: String
  /// Their synopsis, such as `SPEC...`.
  var operands = "SPEC..."
  var operandCount = 1...Int.max
  /// What is offered for the first operand in place of files.
  var operandChoices: [String] = []
  var details = ""
  var options: [Option] = []
  /// Each is a whole command line.
  let examples: [String]
  /// Does the work, and returns the exit status.
  let run: @Sendable (Arguments) throws -> Int32

  var allOptions: [Option] { options + [.help] }

  /// Such as `render SPEC... [options]`.
  var synopsis: String {
    [name, operands, options.isEmpty ? "" : "[options]"].filter { !$0.isEmpty }
      .joined(separator: " ")
  }
}
