import AlertShotCore

/// The files that explain one failed case.
struct FailureImages {
  enum Kind: String, CaseIterable {
    case expected
    case actual
    case diff
  }

  let folder: String
  let stem: String

  var all: [String] { Kind.allCases.map(path) }

  /// Returns the file's path.
  func write(_ pieces: [[UInt8]], as kind: Kind) throws -> String {
    try AtomicFile.write(pieces, to: path(kind))
    return path(kind)
  }

  /// Clears what an earlier run left. A file that cannot be removed changes no verdict.
  func remove(except kept: [String?]) {
    for file in all where !kept.contains(file) { try? Files.remove(file) }
  }

  private func path(_ kind: Kind) -> String {
    FilePath.join(folder, "\(stem).\(kind.rawValue).png")
  }
}
