/// The files that explain one failed case.
package struct FailureImages {
  package enum Kind: String, CaseIterable {
    case expected
    case actual
    case diff
  }

  let folder: String
  let stem: String
  let mark: FileKind
  let outputs: Outputs

  package init(folder: String, stem: String, mark: FileKind = .failure, outputs: Outputs) {
    self.mark = mark
    self.folder = folder
    self.stem = stem
    self.outputs = outputs
  }

  /// Those of 1.1.0 name no kind, and are told from stills by their names.
  static func isOne(_ path: String) -> Bool {
    Kind.allCases.contains { path.hasSuffix(".\($0.rawValue).png") }
      && FileMark(of: path).objection(to: .failure) == nil
  }

  /// Returns the file's path.
  package func write(_ image: some RowSource, as kind: Kind, jobs: Int = 1) throws -> String {
    try outputs.write(
      PNGEncoder.shared(.fast).encode(image, notes: PNGNotes(mark), jobs: jobs), to: file(kind))
    return file(kind).path
  }

  /// Clears what an earlier run left. A file that cannot be removed changes no verdict.
  func remove(except kept: [String?]) {
    for file in Kind.allCases.map(file) where !kept.contains(file.path) {
      try? outputs.remove(file)
    }
  }

  private func file(_ kind: Kind) -> OutputFile {
    OutputFile("\(stem).\(kind.rawValue).png", in: folder, kind: mark)
  }
}
