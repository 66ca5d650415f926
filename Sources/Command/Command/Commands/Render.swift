import AlertShotArguments
import AlertShotKit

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
    let (path, options) = (try arguments.outputPath(), try arguments.renderOptions())
    let (encoder, threads) = (try arguments.encoder(), try arguments.jobs())
    arguments.warnIfIdle(
      Options.columns, without: "--contact-sheet", isMet: arguments.has(contactSheet))
    var workload = try Workload(arguments)
    if arguments.has(contactSheet) {
      let columns = try arguments.int(Options.columns, in: 1...1000)
      let path = try requirePNG(path, for: "--contact-sheet")
      let sizes = try workload.run(threads: threads) { job, _ in
        let scene = try Scene(job.variant)
        Finding.warn(Finding.all(in: scene, of: job.variant, job: job))
        return try RenderedImage(scene, options: options.at(scale: 1)).size
      }
      guard !sizes.isEmpty else { return workload.finish() }
      let sheet = try ContactSheet(
        sizes: sizes.map(\.value), columns: columns, scale: options.scale)
      let image = try sheet.image(jobs: threads) { index in
        let variant = sizes[index].job.variant
        return (
          try RenderedImage(Scene(variant), options: options.at(scale: sheet.scale)), variant.title
        )
      }
      try AtomicFile.write(encoder.encode(image, jobs: threads), to: path)
      try Console.output(path)
      return workload.finish()
    }

    try workload.checkNames()
    let destination = try Destination(
      path, format: arguments.choice(format, as: RenderedImage.Format.self),
      count: workload.jobs.count)
    let format = destination.format ?? .png
    // A spec's files take their places only once all of them are drawn.
    let results = try workload.run(threads: threads) { job, threads in
      let variant = job.variant
      let image = try RenderedImage(Scene(variant), options: options)
      let path = destination.file(for: variant, format: format)
      return (
        path: path,
        file: try AtomicFile.staged(
          image.pieces(format, encoder: encoder, jobs: threads), for: path),
        findings: Finding.all(in: image.scene, of: variant, job: job)
      )
    }
    for result in results { try result.value.file?.commit() }
    Finding.warn(results.flatMap(\.value.findings))
    try Console.output(lines: results.map(\.value.path))
    return workload.finish()
  }
}

extension RenderOptions {
  func at(scale: Double) -> RenderOptions {
    var options = self
    options.scale = scale
    return options
  }
}
