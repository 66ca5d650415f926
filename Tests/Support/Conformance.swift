import Foundation

/// Outside test data, which is not part of the project. Tests that need it are skipped without it.
package enum Conformance {
  private static let folder = ProcessInfo.processInfo.environment["ALERTSHOT_CONFORMANCE_DIR"] ?? ""

  package static var isAvailable: Bool { !folder.isEmpty }

  /// The path of a file such as `data/pngsuite/INDEX.tsv`.
  package static func path(_ relative: String) -> String { folder + "/" + relative }
}
