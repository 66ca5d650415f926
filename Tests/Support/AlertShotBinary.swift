import Foundation

/// The `alertshot` that was built with these tests. A test target that uses it must depend on
/// `AlertShotCommand`.
package enum AlertShotBinary {
  private final class BundleMarker {}

  package static let path: String = {
    let bundle = Bundle(for: BundleMarker.self).bundleURL
    // On Linux the bundle is the products folder; on macOS it lies inside that folder.
    let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
    return products.appendingPathComponent("alertshot").path
  }()

  /// Whether the system enforces `ulimit -v`, as macOS does not.
  package static var canLimitMemory: Bool {
    #if os(Linux)
      true
    #else
      false
    #endif
  }

  /// Runs the command as on a developer's machine, whatever runs the tests.
  @discardableResult
  package static func run(
    _ arguments: [String], in folder: String? = nil, input: String = "",
    environment: [String: String?] = [:]
  ) throws -> Subprocess {
    try Subprocess(
      [path] + arguments, in: folder, input: input, environment: settings(adding: environment))
  }

  /// Runs a line of `sh` in which `"$ALERTSHOT"` is the command, for limits, pipes and signals.
  @discardableResult
  package static func shell(
    _ script: String, in folder: String? = nil, environment: [String: String?] = [:]
  ) throws -> Subprocess {
    try Subprocess(["sh", "-c", script], in: folder, environment: settings(adding: environment))
  }

  private static func settings(adding environment: [String: String?]) -> [String: String?] {
    let defaults: [String: String?] = ["CI": nil, "ALERTSHOT_RECORD": nil, "ALERTSHOT": path]
    return defaults.merging(environment) { $1 }
  }
}
