/// A place to write, and what shows that a file already there may be replaced or removed.
package struct OutputFile: Sendable {
  /// Is given the path of an ordinary file, and says whether AlertShot wrote it.
  package typealias Proof = @Sendable (_ path: String) -> Bool

  package let path: String
  /// The folder that no link may lead out of. `nil` for a file that the user named.
  let root: String?
  let isOurs: Proof

  /// A file that the user named, and so gave us.
  package init(named path: String) {
    self.path = path
    root = nil
    isOurs = { _ in true }
  }

  /// A file that we name, inside a folder that the user named. `name` may have subfolders.
  package init(_ name: String, in folder: String, isOurs: @escaping Proof) {
    path = FilePath.join(folder, name)
    root = folder
    self.isOurs = isOurs
  }
}
