enum Diff {
  private enum Format: String, CaseIterable {
    case text, json
  }

  private static let format = Options.format(Format.self)

  static let command: Command = Command(
    name: "diff", summary: "Compare two images.", operands: "A B", operandCount: 2...2,
    details:
      "Exact by default. With -o, a PNG shows the differences in red. The exit status is 1 if they differ.",
    options: [Options.output, format] + Options.comparison + [Options.jobs],
    examples: [
      "alertshot diff old.png new.png -o difference.png",
      "alertshot diff a.png b.png --perceptual 0.1 --format json",
    ],
    run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let tolerance = try arguments.tolerance()
    let threads = try arguments.jobs()
    let format = try arguments.choice(format, as: Format.self) ?? .text
    let output =
      arguments.has(Options.output) ? try requirePNG(arguments.outputPath(), for: "diff") : nil
    let paths = arguments.operands
    let files = FileSource()
    let images = try Parallel.map(2, jobs: threads) { try Image(path: paths[$0], in: files) }
    let comparison = try ImageComparison(images, tolerance: tolerance, jobs: threads)
    if let output {
      try Outputs(inputs: files).write(
        comparison.difference.pieces(.fast, jobs: threads), to: OutputFile(named: output))
    }
    try Console.output(
      format == .json ? comparison.json.jsonText : comparison.description)
    return comparison.passes ? ExitStatus.success : ExitStatus.failure
  }
}
