enum Inspect {
  private static let at = Option(
    "at", value: "SECONDS", help: "The moment of the pose. Default: 0.")

  static let command: Command = Command(
    name: "inspect", summary: "Print the layout, and a pose, as JSON.",
    details:
      "Coordinates are screen points, with y down. With --phase or --at, each alert has a pose too. "
      + "With --crop or --scale, 'image' maps points to the pixels that 'render' would write.",
    options: [Options.phase, at, Options.hold] + Options.variants + Options.picture + [
      Options.jobs
    ],
    examples: ["alertshot inspect delete.yaml --phase present --at 0.1"], run: run)

  private static func run(_ arguments: Arguments) throws -> Int32 {
    let time = try arguments.number(at, .seconds, in: 0...1e9)
    let phase = try arguments.phase() ?? (time == nil ? nil : .present)
    let hold = try arguments.hold()
    let project = try arguments.project()
    let namesCrop = project.request.options.crop != nil
    let (alerts, failures) = try project.jobs.run(threads: project.request.threads) { job, _ in
      let variant = job.variant
      let scene = try Scene(variant)
      let image =
        namesCrop || variant.options != RenderOptions()
        ? try Viewport(scene, options: variant.options, samples: [scene.restingSample()]).json : nil
      return try Inspection(scene, phase: phase, at: time ?? 0, hold: hold).json(
        name: variant.name, variant: variant.title, image: image)
    }
    let errors = project.errors + failures
    if !alerts.isEmpty || !project.unread.isEmpty {
      let unread = errors.map(Finding.init(badInput:)) + project.unread.map(Finding.init(inSource:))
      let report: Node = [
        "version": .int(1), "alerts": .array(alerts),
        "diagnostics": unread.isEmpty ? nil : .array(unread.map(\.json)),
      ]
      try Console.output(report.jsonText)
    }
    return Console.finish(project, errors: errors)
  }
}
