/// A place to write, and what decides whether a file that is already there may go.
package struct OutputFile: Sendable {
  /// Is given the path of an ordinary file. Returns why that must be kept, or `nil` if it may be
  /// replaced or removed.
  package typealias Objection = @Sendable (_ path: String) -> String?

  /// The objection to a file that has no mark of ours.
  package static let unmarked: String = "this file cannot be shown to be AlertShot's own"

  package let path: String
  /// The folder that no link may lead out of. `nil` for a file that the user named.
  let root: String?
  let objection: Objection

  /// A file that the user named, and so gave us.
  package init(_ path: String, objection: @escaping Objection = { _ in nil }) {
    self.path = path
    root = nil
    self.objection = objection
  }

  /// A file that we name, inside a folder that the user named. `name` may have subfolders.
  package init(_ name: String, in folder: String, objection: @escaping Objection) {
    path = FilePath.join(folder, name)
    root = folder
    self.objection = objection
  }
}
