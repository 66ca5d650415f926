import AlertShotCodecs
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
  let outputs: Outputs

  static func isOne(_ path: String) -> Bool {
    Kind.allCases.contains { path.hasSuffix(".\($0.rawValue).png") } && OwnPicture.isOurs(path)
  }

  /// Returns the file's path.
  func write(_ pieces: [[UInt8]], as kind: Kind) throws -> String {
    try outputs.write(pieces, to: file(kind))
    return file(kind).path
  }

  /// Clears what an earlier run left. A file that cannot be removed changes no verdict.
  func remove(except kept: [String?]) {
    for file in Kind.allCases.map(file) where !kept.contains(file.path) {
      try? outputs.remove(file)
    }
  }

  private func file(_ kind: Kind) -> OutputFile {
    OutputFile("\(stem).\(kind.rawValue).png", in: folder, isOurs: OwnPicture.isOurs)
  }
}
