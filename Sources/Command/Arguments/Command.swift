/// One of a program's verbs.
package struct Command: Sendable {
  package let name: String
  /// Does the work, and returns the exit status.
  package let run: @Sendable (Arguments) throws -> Int32
  let summary: String
  let operands: String
  let operandCount: ClosedRange<Int>
  let operandChoices: [String]
  let details: String
  /// With `--help` last.
  let options: [Option]
  let examples: [String]

  /// `operands` is their synopsis, such as `SPEC...`. `operandChoices` are offered for the first
  /// one in place of files. Each example is a whole command line.
  package init(
    name: String, summary: String, operands: String, operandCount: ClosedRange<Int>,
    operandChoices: [String] = [], details: String = "", options: [Option], examples: [String],
    run: @escaping @Sendable (Arguments) throws -> Int32
  ) {
    self.name = name
    self.summary = summary
    self.operands = operands
    self.operandCount = operandCount
    self.operandChoices = operandChoices
    self.details = details
    self.options = options + [.help]
    self.examples = examples
    self.run = run
  }

  /// Such as `render SPEC... [options]`.
  var synopsis: String {
    [name, operands, options.count > 1 ? "[options]" : ""].filter { !$0.isEmpty }
      .joined(separator: " ")
  }
}
