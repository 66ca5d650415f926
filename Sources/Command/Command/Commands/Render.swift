import AlertShotArguments
import AlertShotKit
import AlertShotRuns

enum Render {
  private static let format = Option(
    "format", value: "FORMAT", choices: Options.names(RenderedImage.Format.self),
    help: "The format of files in a folder. Default: png.")
  private static let contactSheet = Option(
    "contact-sheet", help: "Draw every variant, labelled, in one PNG.")

  static let command: Command = Command(
    name: "render", summary: "Draw stills.", operands: "SPEC...", operandCount: 1...Int.max,
    details:
      "PATH is a .png, .pdf or .svg file for one image, or else a folder. The paths are printed.",
    options: [Options.output, format] + Options.variants + Options.picture + [
      contactSheet, Options.columns, Options.compression, Options.jobs,
    ],
    examples: [
      "alertshot render delete.yaml -o delete.png --crop card --padding 16",
      "alertshot render alerts -o images --appearance light,dark --locale de,ja",
    ], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let path = try arguments.outputPath()
    let compression = try arguments.compression()
    let format = try arguments.choice(format, as: RenderedImage.Format.self)
    let isSheet = arguments.has(contactSheet)
    arguments.warnIfIdle(Options.columns, without: "--contact-sheet", isMet: isSheet)
    var workload = try arguments.workload()
    let written =
      isSheet
      ? try workload.writeContactSheet(
        to: requirePNG(path, for: "--contact-sheet"), columns: arguments.columns(),
        compression: compression)
      : try workload.writeStills(to: path, format: format, compression: compression)
    try Console.report(written)
    return Console.finish(workload)
  }
}
