import AlertShotKit

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Spec {
  /// Finds the alerts in an app's source, as `alertshot scan` does, with every locale of the app.
  /// For `wrappers`, or for other variants, read a spec that has the key `scan`.
  ///
  /// - Parameters:
  ///   - folder: The app's folder.
  ///   - globs: Paths in it to leave out.
  ///   - samples: The words for run-time values, by their names in the code or by their kinds.
  /// - Throws: An `AlertShotError` if the folder cannot be read, or has no alert.
  public init(scanning folder: URL, excluding globs: [String] = [], samples: [String: String] = [:])
    throws
  {
    let scan: JSON = [
      "path": .string(folder.path), "exclude": .array(globs.map(JSON.string)),
      "samples": .object(samples.map { ($0.key, .string($0.value)) }),
    ]
    let root: JSON = ["style": "ios26", "locale": "all", "scan": scan]
    var inputs: [String] = []
    try self.init(
      Node(root, at: FileLocation(file: folder.path)), name: "alert", folder: ".", inputs: &inputs)
    if let failure = failures.first { throw failure }
  }
}
