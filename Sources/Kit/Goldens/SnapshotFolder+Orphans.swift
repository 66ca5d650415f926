/// What a folder of goldens holds beside those that are in use.
package struct Leftovers: Sendable {
  /// The goldens that no case claims.
  package let orphans: [String]
  /// A file that cannot be shown to be a golden. A folder that has one is never pruned.
  package let foreignFile: String?
}

extension SnapshotFolder {
  /// `stems` are those of every case that may use the folder.
  package func leftovers(keeping stems: Set<String>) throws -> Leftovers {
    guard Files.exists(path) else { return Leftovers(orphans: [], foreignFile: nil) }
    let claims = Dictionary(grouping: stems.map(goldenPath), by: FileName.folded)
    // A file that differs from a claim by case alone is the live golden, unless there is another.
    let unclaimed = try Self.visibleFiles(in: path).filter { file in
      claims[FileName.folded(file), default: []].allSatisfy { claim in
        Files.stamp(claim).map { $0.identity != Files.stamp(file)?.identity } ?? false
      }
    }
    return Leftovers(
      orphans: unclaimed.filter { isGolden($0) },
      foreignFile: try firstForeignFile(among: unclaimed))
  }

  /// Removes the orphans, unless there is a foreign file.
  package func prune(_ leftovers: Leftovers) throws {
    guard leftovers.foreignFile == nil else { return }
    for orphan in leftovers.orphans {
      try outputs.remove(OutputFile(FilePath.name(orphan), in: path, kind: .golden))
    }
  }

  /// Why the file that has a case's name may not be recorded over; `nil` if it may.
  func objection(toRecordingOver file: String, hasImagesSize: Bool) -> String? {
    switch FileMark(of: file) {
    // People accept a change by copying the picture of the failure over the golden.
    case .ours(.golden), .ours(.failure), .ours(.report): return nil
    case .ours(let kind?): return FileMark.ours(kind).objection(to: .golden)
    case .ours(nil), .none:
      let bytes = (try? Files.read(file, limit: Limits.imageFileBytes, kind: "golden")) ?? []
      return !ImageDecoder.isAnimated(bytes)
        && vouchesForUnmarkedGolden(hasImagesSize: hasImagesSize) ? nil : OutputFile.unmarked
    }
  }

  /// Whether the folder shows that a file with no mark, under a case's name, is that case's golden.
  private func vouchesForUnmarkedGolden(hasImagesSize: Bool) -> Bool {
    guard let sharedStems else {
      return (try? Self.visibleFiles(in: path))?.allSatisfy {
        FilePath.suffix($0) == "png" || Files.isFolder($0)
      } == true
    }
    return hasImagesSize
      && (try? leftovers(keeping: sharedStems)).map { $0.foreignFile == nil } == true
  }

  /// A picture that a spec uses, such as its background, is no golden.
  private func isGolden(_ file: String) -> Bool {
    FilePath.suffix(file) == "png" && !Files.isLink(file) && !outputs.inputs.isInput(file)
      && FileMark(of: file) == .ours(.golden)
  }

  /// Assertions keep their goldens and failures in subfolders, so those are looked into.
  private func firstForeignFile(among files: [String]) throws -> String? {
    for file in files where !isGolden(file) && !FailureImages.isOne(file) {
      guard Files.isFolder(file), !Files.isLink(file) else { return file }
      if let foreignFile = try firstForeignFile(among: Self.visibleFiles(in: file)) {
        return foreignFile
      }
    }
    return nil
  }

  private static func visibleFiles(in folder: String) throws -> [String] {
    try Files.list(folder).filter { !$0.hasPrefix(".") }.map { FilePath.join(folder, $0) }
  }
}
