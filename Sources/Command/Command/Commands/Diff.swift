import AlertShotArguments
import AlertShotGoldens
import AlertShotKit

enum Diff {
  private enum Format: String, CaseIterable {
    case text, json
  }

  private static let format = Option(
    "format", value: "FORMAT", choices: Options.names(Format.self),
    help: "The output. Default: text.")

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
    let (tolerance, threads) = (try arguments.tolerance(), try arguments.jobs())
    let format = try arguments.choice(format, as: Format.self) ?? .text
    let output =
      arguments.has(Options.output) ? try requirePNG(arguments.outputPath(), for: "diff") : nil
    let paths = arguments.operands
    for path in paths { AtomicFile.protect(input: path) }
    let images = try Parallel.map(2, jobs: threads) {
      let bytes = try Files.read(paths[$0], limit: Limits.imageFileBytes, kind: "image")
      guard !ImageDecoder.isAnimated(bytes) else {
        throw AlertShotError(
          "this is an animation, and diff compares stills; compare its frames", file: paths[$0])
      }
      return try ImageDecoder.decode(bytes, file: paths[$0], convertsColor: false)
    }
    let comparison = Comparison(
      expected: images[0], actual: images[1], tolerance: tolerance, jobs: threads)
    if let output {
      try AtomicFile.write(
        PNGEncoder.shared(.fast).encode(comparison.differenceImage, jobs: threads), to: output)
    }
    try Console.output(format == .json ? comparison.json.text : comparison.summary)
    return comparison.passes ? ExitStatus.success : ExitStatus.failure
  }
}
