import AlertShotKit
import AlertShotLibC

/// A repository's files as they were at one commit, in a temporary folder.
///
/// Only the files that differ are copied out of git. The others are links to the working tree, and
/// so are what git ignores and its submodules, of which no earlier state is known.
final class Revision: Sendable {
  /// As the user typed it.
  let name: String
  private let top: String
  private let scratch: TemporaryFile

  private var root: String { FilePath.join(scratch.path, "tree") }

  /// The repository is that of the first of `folders` which is in one.
  init(_ name: String, around folders: [String]) throws {
    self.name = name
    top = try Self.top(around: folders)
    let git = try Git(in: top)
    let commit = try Self.commit(name, in: git)
    scratch = try TemporaryFile.folder()
    try Files.makeFolder(root)

    let changed = Set(
      try git.entries(
        "diff-index", "-z", "--name-only", "--no-renames", "--ignore-submodules", commit, "--"))
    var copied: [String] = []
    var linked = try git.entries(
      "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    // An entry is "mode type object", a tab, and the path.
    for entry in try git.entries("ls-tree", "-r", "-z", commit) {
      let path = String(entry.unicodeScalars.drop { $0 != "\t" }.dropFirst())
      let isLink = entry.hasPrefix("120000")
      let isThere = entry.hasPrefix("160000") || Files.exists(FilePath.join(top, path))
      if isLink || !isThere || changed.contains(path) {
        copied.append(path)
      } else {
        linked.append(path)
      }
    }
    // Git writes first, while there is no link of ours for it to write through.
    let index = FilePath.join(scratch.path, "index")
    try git.run(["read-tree", commit], index: index)
    try git.run(
      ["checkout-index", "--prefix=\(root)/", "-z", "--stdin"],
      input: copied.flatMap { Array($0.utf8) + [0] }, index: index)
    try link(linked)
    // The search for an app's project goes upwards as far as this name.
    try Files.makeFolder(FilePath.join(root, ".git"))
  }

  /// Where the file at `path` is as it was. One outside the repository is as it is.
  @Sendable func view(of path: String) -> String {
    let real = FilePath.join(Files.resolved(path), "")
    let prefix = FilePath.join(top, "")
    guard !path.hasPrefix(root), real.hasPrefix(prefix) else { return path }
    return FilePath.join(root, String(real.dropFirst(prefix.count).dropLast()))
  }

  /// A path in the temporary folder as git would name it, such as `HEAD~1:alerts/a.yaml`.
  func describing(_ text: String) -> String {
    var result = ""
    var rest = text[...]
    while let range = rest.firstRange(of: root + "/") {
      result += rest[..<range.lowerBound] + name + ":"
      rest = rest[range.upperBound...]
    }
    return result + rest
  }

  private func link(_ paths: [String]) throws {
    for (parent, paths) in Dictionary(grouping: paths, by: FilePath.parent) {
      let folder = FilePath.join(root, parent)
      guard (try? Outputs.check(folder, staysIn: root)) != nil,
        (try? Files.makeFolder(folder)) != nil
      else { continue }
      for path in paths {
        let place = FilePath.join(folder, FilePath.name(path))
        guard symlink(FilePath.join(top, path), place) == 0 || errno == EEXIST else {
          throw Files.failure("cannot write this file", place)
        }
      }
    }
  }

  private static func top(around folders: [String]) throws -> String {
    let gits = try folders.map(Git.init)
    var complaint = ""
    for git in gits {
      do {
        return Files.resolved(try git.line("rev-parse", "--show-toplevel"))
      } catch {
        complaint = AlertShotError(error).message
      }
    }
    throw AlertShotError(
      .externalProgram, "--since needs a git repository; run it in one (\(complaint))")
  }

  private static func commit(_ name: String, in git: Git) throws -> String {
    if let commit = try? git.line("rev-parse", "--verify", "--end-of-options", name + "^{commit}") {
      return commit
    }
    let cure =
      try git.line("rev-parse", "--is-shallow-repository") == "true"
      ? "this clone is shallow, so run 'git fetch --unshallow', or give actions/checkout 'fetch-depth: 0'"
      : "name a commit, branch or tag that it has, such as HEAD~1 or origin/main, or run 'git fetch'"
    throw AlertShotError("--since: \(git.folder) has no revision '\(name)'; \(cure)")
  }
}
