import AlertShotArguments
import AlertShotKit
import AlertShotMovies

struct Animate {
  private static let format = Option(
    "format", value: "FORMAT", choices: Options.names(MovieFormat.self),
    help: "Write one such file for each variant, in a folder.")
  private static let plays = Option(
    "plays", value: "N", choices: ["forever"],
    help: "How often an animated file plays. Default: forever.")
  private static let filmstrip = Option("filmstrip", help: "Draw frames side by side in one PNG.")
  private static let onionSkin = Option(
    "onion-skin", help: "Draw frames over each other in one PNG.")
  private static let steps = Option(
    "steps", value: "N", help: "Frames in a filmstrip or an onion skin. Default: 6.")

  static let command: Command = Command(
    name: "animate", summary: "Draw the frames of a transition.", operands: "SPEC...",
    operandCount: 1...Int.max,
    details:
      "A folder gets frame-0000.png and so on, and frames.json, in a subfolder for each variant if there are "
      + "several. A path that ends in .apng, .gif, .webp or .mp4 gets one file.",
    options: [Options.output, Options.phase, Options.fps, Options.hold, plays, format]
      + Options.variants + Options.picture + [
        filmstrip, onionSkin, steps, Options.columns, Options.compression, Options.jobs,
      ],
    examples: [
      "alertshot animate delete.yaml -o frames",
      "alertshot animate delete.yaml -o demo.gif --phase cycle --fps 30 --scale 1",
      "alertshot animate delete.yaml -o strip.png --filmstrip",
    ]
  ) { try Animate($0).run() }

  private let arguments: Arguments
  private let phase: Phase
  private let fps: Double
  private let hold: Double
  private let options: RenderOptions
  private let encoder: PNGEncoder
  private let threads: Int

  private init(_ arguments: Arguments) throws {
    self.arguments = arguments
    (phase, fps, hold) = try (arguments.phase() ?? .present, arguments.fps(), arguments.hold())
    (options, encoder, threads) = try (
      arguments.renderOptions(), arguments.encoder(), arguments.jobs()
    )
  }

  private func run() throws -> Int32 {
    let path = try arguments.outputPath()
    var workload = try Workload(arguments)
    try workload.checkNames()
    // A spec that cannot be read must not change where the others' frames go.
    let write = try writer(
      to: path, variants: workload.jobs.count,
      usesSubfolders: workload.jobs.count + workload.errors.count > 1)
    // Every frame's pose is checked before anything is written.
    let plans = try workload.run(threads: threads) { job, _ in
      let scene = try Scene(job.variant)
      let timeline = try scene.timeline(phase, hold: hold)
      let samples = try timeline.frameTimes(fps: fps).map(timeline.sample)
      _ = try Renderer.geometry(of: scene, options: options, samples: samples)
      return (frames: samples.count, findings: Finding.all(in: scene, of: job.variant, job: job))
    }
    Finding.warn(plans.flatMap(\.value.findings))
    var written: [String] = []
    do {
      let progress = ProgressBar(total: plans.reduce(0) { $0 + $1.value.frames })
      for (job, _) in plans {
        do {
          written.append(try write(job.variant, progress))
        } catch {
          workload.note(error, at: job.location)
        }
      }
    }
    try Console.output(lines: written)
    return workload.finish()
  }

  /// A function that writes one variant, and returns its path.
  private func writer(to path: String, variants: Int, usesSubfolders: Bool) throws -> (
    Variant, ProgressBar
  ) throws ->
    String
  {
    let isOverview = arguments.has(Self.filmstrip) || arguments.has(Self.onionSkin)
    arguments.warnIfIdle(Self.steps, without: "--filmstrip or --onion-skin", isMet: isOverview)
    arguments.warnIfIdle(Options.hold, without: "'--phase cycle'", isMet: phase == .cycle)
    if isOverview {
      guard variants <= 1, arguments.has(Self.filmstrip) != arguments.has(Self.onionSkin) else {
        throw AlertShotError(
          "a filmstrip or an onion skin shows one variant; choose one of each with flags")
      }
      let path = try requirePNG(path, for: "a filmstrip or an onion skin")
      return { variant, _ in
        try writeOverview(of: variant, to: path)
        return path
      }
    }
    let destination = try Destination(
      path, format: arguments.choice(Self.format, as: MovieFormat.self), count: variants)
    let plays =
      arguments.text(Self.plays)?.lowercased() == "forever"
      ? nil : try arguments.int(Self.plays, in: 0...65_535)
    try destination.format?.checkAvailable()
    arguments.warnIfIdle(Self.plays, without: "an animated file", isMet: destination.format != nil)
    return { variant, progress in
      let frames = try frames(of: variant, options: options)
      guard let format = destination.format else {
        let folder = usesSubfolders ? try Files.subfolder(variant.fileStem, of: path) : path
        try frames.write(to: folder, encoder: encoder, jobs: threads, progress: progress.advance)
        return folder
      }
      let file = destination.file(for: variant, format: format)
      let movie = Movie(
        frameCount: frames.count, fps: fps, plays: plays == 0 ? nil : plays,
        base: frames.renderer.base,
        frame: { frames[$0].rows() }, layer: { frames.renderer.layer(frames.samples[$0]) })
      try movie.write(format, to: file, jobs: threads, progress: progress.advance)
      return file
    }
  }

  private func frames(of variant: Variant, options: RenderOptions) throws -> Frames {
    try Frames(Scene(variant), phase: phase, fps: fps, hold: hold, options: options)
  }

  private func writeOverview(of variant: Variant, to path: String) throws {
    let steps = try arguments.int(Self.steps, in: 1...Limits.frames) ?? 6
    guard arguments.has(Self.filmstrip) else {
      let image = try frames(of: variant, options: options).onionSkin(frames: steps)
      try AtomicFile.write(encoder.encode(image, jobs: threads), to: path)
      return
    }
    let measured = try frames(of: variant, options: options.at(scale: 1))
    let chosen = measured.spread(steps)
    let sheet = try ContactSheet(
      sizes: chosen.map { measured[$0].size },
      columns: arguments.int(Options.columns, in: 1...1000) ?? 10, scale: options.scale ?? 1)
    let frames = try frames(of: variant, options: options.at(scale: sheet.scale))
    let image = try sheet.image(jobs: threads) {
      (frames[chosen[$0]], "\(frames[chosen[$0]].time.text(places: 3)) s")
    }
    try AtomicFile.write(encoder.encode(image, jobs: threads), to: path)
  }
}
