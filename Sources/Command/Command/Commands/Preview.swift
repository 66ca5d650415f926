import AlertShotArguments
import AlertShotKit
import AlertShotRuns

enum Preview {
  private static let watch = Option(
    "watch", help: "Keep the gallery, and any open page, up to date as files change.")
  private static let animated = Option(
    "frames", value: "WHICH", choices: Options.names(GalleryRun.Animated.self),
    help:
      "Which variants of each alert get frames to scrub. Default: all, or first past 24 variants.")

  static let command: Command = Command(
    name: "preview", summary: "Write a gallery of every variant.", operands: "SPEC...",
    operandCount: 1...Int.max,
    details: "The gallery is PATH/index.html. It works from a file and on any static host.",
    options: [Options.output, watch, animated, Options.phase, Options.fps, Options.hold]
      + Options.variants + Options.picture + [Options.jobs],
    examples: ["alertshot preview alerts -o gallery --watch"], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    var gallery = try GalleryRun(
      in: arguments.outputPath(), timing: arguments.timing(),
      animated: arguments.choice(animated, as: GalleryRun.Animated.self),
      isLive: arguments.has(watch))
    guard arguments.has(watch) else {
      var workload = try arguments.workload(of: .both)
      if try gallery.update(with: &workload) != nil { try Console.output(lines: [gallery.page]) }
      return Console.finish(workload)
    }
    guard !arguments.operands.contains("-") else {
      throw AlertShotError("standard input cannot be watched; name a file")
    }
    try Console.output(lines: [gallery.page])
    try Watcher.follow(arguments.request(for: .both)) { workload, stamps in
      guard let count = try gallery.update(with: &workload, stamps: stamps) else { return }
      _ = Console.finish(workload)
      Console.message("\(counted(count, "variant")) drawn; watching for changes (Ctrl-C stops)")
    }
  }
}
