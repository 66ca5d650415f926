import AlertShotArguments
import AlertShotKit
import AlertShotRuns

enum Inspect {
  private static let at = Option(
    "at", value: "SECONDS", help: "The moment of the pose. Default: 0.")

  static let command: Command = Command(
    name: "inspect", summary: "Print the layout, and a pose, as JSON.", operands: "SPEC...",
    operandCount: 1...Int.max,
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
    var workload = try arguments.workload()
    let alerts = try workload.inspections(phase: phase, at: time ?? 0, hold: hold)
    if !alerts.isEmpty || !workload.unread.isEmpty {
      let unread = workload.unreadJSON
      let report: JSON = [
        "version": .int(1), "alerts": .array(alerts),
        "diagnostics": unread.isEmpty ? nil : .array(unread),
      ]
      try Console.output(report.text)
    }
    return Console.finish(workload)
  }
}
