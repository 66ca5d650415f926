import AlertShotArguments
import AlertShotKit
import AlertShotLibC
import AlertShotPages

struct Preview {
  private enum Animated: String, CaseIterable {
    case all, first, none
  }

  /// All that a spec's pictures depend on, and that can change while it is watched.
  private struct Source: Hashable {
    let files: [String: Files.Stamp?]
    let animated: Animated
    let frameScale: Double
  }

  /// The items of each spec, by name.
  private typealias Drawn = [Source: [String: Gallery.Item]]
  private typealias Stamps = [String: Files.Stamp?]

  private static let watch = Option(
    "watch", help: "Keep the gallery, and any open page, up to date as files change.")
  private static let animated = Option(
    "frames", value: "WHICH", choices: Options.names(Animated.self),
    help:
      "Which variants of each alert get frames to scrub. Default: all, or first past 24 variants.")
  /// The gallery's own folder of pictures. Whatever else is in it is removed.
  private static let pictures = "alertshot-images"

  static let command: Command = Command(
    name: "preview", summary: "Write a gallery of every variant.", operands: "SPEC...",
    operandCount: 1...Int.max,
    details: "The gallery is PATH/index.html. It works from a file and on any static host.",
    options: [Options.output, watch, animated, Options.phase, Options.fps, Options.hold]
      + Options.variants + Options.picture + [Options.jobs],
    examples: ["alertshot preview alerts -o gallery --watch"]
  ) { try Preview($0).run() }

  private let arguments: Arguments
  private let folder: String
  private let options: RenderOptions
  private let phase: Phase
  private let fps: Double
  private let hold: Double
  private let animated: Animated?

  private init(_ arguments: Arguments) throws {
    self.arguments = arguments
    (folder, options) = try (arguments.outputPath(), arguments.renderOptions())
    (phase, fps, hold) = try (arguments.phase() ?? .present, arguments.fps(), arguments.hold())
    animated = try arguments.choice(Self.animated, as: Animated.self)
  }

  private var page: String { FilePath.join(folder, "index.html") }

  private func run() throws -> Int32 {
    _ = try Files.subfolder(Self.pictures, of: folder)
    if arguments.has(Self.watch) { try watch() }
    var workload = try Workload(arguments)
    var drawn = Drawn()
    let items = try items(of: &workload, stamps: [:], drawn: &drawn)
    if !items.isEmpty {
      try Gallery(items: items, errors: workload.errors, isLive: false, revision: 0).write(
        to: folder)
      try Console.output(page)
    }
    return workload.finish()
  }

  private func watch() throws -> Never {
    guard !arguments.operands.contains("-") else {
      throw AlertShotError("standard input cannot be watched; name a file")
    }
    try Console.output(page)
    var drawn = Drawn()
    var errors: [AlertShotError] = []
    var inputs: [String] = []
    var revision = 0
    while true {
      // Stamped before the reading where possible, so that a change made meanwhile is not missed.
      let earlier = Self.stamps(of: arguments.operands + inputs)
      var workload = try Workload(arguments)
      inputs = workload.inputs
      let stamps = Self.stamps(of: arguments.operands + inputs, keeping: earlier)
      let sources = Set(drawn.keys)
      let items = try items(of: &workload, stamps: stamps, drawn: &drawn)
      // A folder also changes when an editor, or this command, writes some other file in it.
      if sources != Set(drawn.keys) || errors != workload.errors || !Files.exists(page) {
        revision += 1
        errors = workload.errors
        try Gallery(items: items, errors: errors, isLive: true, revision: revision).write(
          to: folder)
        _ = workload.finish()
        Console.message(
          "\(counted(items.count, "variant")) drawn; watching for changes (Ctrl-C stops)")
      }
      while stamps.allSatisfy({ Files.stamp($0.key) == $0.value }) { usleep(50_000) }
      // An editor may save in more than one step.
      usleep(30_000)
    }
  }

  private static func stamps(of paths: [String], keeping earlier: Stamps = [:]) -> Stamps {
    Stamps(paths.map { ($0, earlier[$0] ?? Files.stamp($0)) }) { first, _ in first }
  }

  /// Draws only what `drawn` lacks, and leaves in it just the items that it returns.
  private func items(of workload: inout Workload, stamps: Stamps, drawn: inout Drawn) throws
    -> [Gallery.Item]
  {
    let earlier = Files.exists(page) ? drawn : [:]
    drawn = [:]
    do {
      try workload.checkNames()
    } catch {
      workload.note(error)
      return []
    }
    let count = workload.jobs.count
    let animated = animated ?? (count > 24 ? .first : .all)
    let frameScale = options.scale ?? (count > 4 ? 1 : 2)
    let sources = workload.specInputs.map {
      Source(
        files: Self.stamps(of: $0, keeping: stamps), animated: animated, frameScale: frameScale)
    }
    let kept = sources.map { earlier[$0] }
    let results = try workload.run(threads: arguments.jobs()) { job, threads in
      let hasFrames = animated == .all || (animated == .first && job.index == 0)
      return try kept[job.spec]?[job.variant.title]
        ?? item(job.variant, frameScale: hasFrames ? frameScale : nil, threads: threads)
    }
    for (job, item) in results { drawn[sources[job.spec], default: [:]][item.name] = item }
    let items = results.map(\.value)
    if workload.errors.isEmpty { try removePictures(keeping: items) }
    return items
  }

  private func item(_ variant: Variant, frameScale: Double?, threads: Int) throws -> Gallery.Item {
    @Sendable func write(_ image: RenderedImage, as ending: String) throws -> String {
      let path = "\(Self.pictures)/\(variant.fileStem)\(ending)"
      try AtomicFile.write(
        image.pieces(.png, encoder: .shared(.fast), jobs: 1), to: FilePath.join(folder, path))
      return path
    }
    let scene = try Scene(variant)
    let screen = scene.screen
    let frames = try frameScale.map {
      try Frames(scene, phase: phase, fps: fps, hold: hold, options: options.at(scale: $0))
    }
    let image = try RenderedImage(scene, options: options)
    return try Gallery.Item(
      name: variant.title,
      facets: [
        ("style", scene.styleName), ("locale", screen.locale),
        ("appearance", screen.appearance.rawValue),
        ("device", screen.device.name), ("textSize", screen.textSize.rawValue),
        ("orientation", screen.orientation.rawValue),
      ], altText: scene.words, image: write(image, as: ".png"),
      thumbnail: write(RenderedImage(scene, options: options.at(scale: 1)), as: ",small.png"),
      width: image.width, height: image.height,
      findings: scene.diagnostics.map { ($0, image.fractions(of: scene.frame(of: $0))) },
      frames: frames.map { frames in
        try Parallel.map(frames.count, jobs: threads) {
          try write(frames[$0], as: "," + Frames.fileName($0))
        }
      } ?? [], fps: fps)
  }

  private func removePictures(keeping items: [Gallery.Item]) throws {
    let kept = Set(items.flatMap { [$0.image, $0.thumbnail ?? ""] + $0.frames }.map(FilePath.name))
    let pictures = FilePath.join(folder, Self.pictures)
    for name in try Files.list(pictures)
    where FilePath.suffix(name) == "png" && !kept.contains(name) {
      try Files.remove(FilePath.join(pictures, name))
    }
  }
}
