import AlertShotDocuments
import AlertShotPages
import AlertShotSpec

/// Tells the specs in a folder from its other YAML and JSON files, by what they hold.
enum SpecFolder {
  /// Styles and transitions are among them, and so is any file that is too broken to tell.
  static func specs(in folder: String) throws -> [String] {
    let paths = try Files.list(folder)
      .filter { ["yaml", "yml", "json"].contains(FilePath.suffix($0)) && !$0.hasPrefix(".") }
      .map { FilePath.join(folder, $0) }
      .filter { !Files.isFolder($0) && !isOtherData($0) }
    guard !paths.isEmpty else {
      throw AlertShotError(
        "this folder has no .yaml or .json files; name a spec, or a folder of them", file: folder)
    }
    return paths
  }

  private static func isOtherData(_ path: String) -> Bool {
    if Baseline.isOne(path) { return true }
    guard FilePath.suffix(path) == "json" else { return false }
    if FrameFolder.isManifest(path) || FileMark(of: path) != .none { return true }
    return (try? Document.read(path))?["$schema"]?.text?.contains("//json-schema.org/") == true
  }
}
