/// Which paths a revision has, and which blob each one is. All paths are absolute.
struct GitIndex {
  struct Blob: Hashable {
    let git: Git
    let id: String
    /// From the root of its repository.
    let path: String
  }

  enum Entry: Equatable {
    case file(Blob)
    case link(Blob)
    case folder
    /// Listed only once something in it is asked for.
    case submodule(commit: String)
    /// Git knows no earlier state of it: it is ignored, or lies outside the repository.
    case onDisk
  }

  private var entries: [String: (entry: Entry, number: Int)] = [:]
  private(set) var names: [String: [String]] = [:]

  /// For a path with no link in it. `nil` if the revision has nothing there.
  subscript(path: String) -> Entry? {
    let parent = entries[FilePath.parent(path)]?.entry ?? .onDisk
    return entries[path]?.entry ?? (parent == .onDisk ? .onDisk : nil)
  }

  /// It is another for each path.
  func number(of path: String) -> Int { entries[path]?.number ?? 0 }

  /// Adds the files of a commit, and what its working tree ignores.
  mutating func add(_ commit: String, of git: Git) throws {
    insert(.folder, at: "", of: git)
    for line in try git.entries("ls-tree", "-r", "-z", commit) { add(line, idAt: 2, of: git) }
    let ignored = try git.entries(
      "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    // The search for an app's project goes upwards as far as `.git`.
    for path in ignored + [".git"] {
      insert(.onDisk, at: path.hasSuffix("/") ? String(path.dropLast()) : path, of: git)
    }
  }

  /// Adds the files that a sparse checkout leaves off the disk.
  mutating func addSkipped(of git: Git) throws {
    for line in try git.entries("ls-files", "-z", "-t", "--stage") where line.hasPrefix("S ") {
      add(String(line.dropFirst(2)), idAt: 1, of: git)
    }
  }

  /// One that was never checked out is empty, as it is on the disk.
  mutating func addSubmodule(at path: String, commit: String) throws {
    entries[path]?.entry = .folder
    guard Files.exists(FilePath.join(path, ".git")) else { return }
    do {
      try add(commit, of: Git(folder: path))
    } catch {
      throw AlertShotError(
        .externalProgram,
        "--since needs the commit \(commit.prefix(12)) of this submodule; run 'git fetch' in it, with '--unshallow' if it is shallow",
        file: path)
    }
  }

  /// A line has fields that start with the mode, a tab, and the path.
  private mutating func add(_ line: String, idAt place: Int, of git: Git) {
    let head = line.utf8.prefix { $0 != 9 }
    let fields = head.split(separator: 32).map { String(decoding: $0, as: UTF8.self) }
    let blob = Blob(
      git: git, id: fields[place],
      path: String(decoding: line.utf8.dropFirst(head.count + 1), as: UTF8.self))
    let entry: Entry =
      fields[0] == "160000"
      ? .submodule(commit: blob.id) : fields[0] == "120000" ? .link(blob) : .file(blob)
    insert(entry, at: blob.path, of: git)
  }

  private mutating func insert(_ entry: Entry, at relative: String, of git: Git) {
    let path = relative.isEmpty ? git.folder : FilePath.join(git.folder, relative)
    guard entries[path] == nil else { return }
    entries[path] = (entry, entries.count)
    guard !relative.isEmpty else { return }
    let parent = FilePath.parent(relative)
    insert(.folder, at: parent == "." ? "" : parent, of: git)
    names[FilePath.parent(path), default: []].append(FilePath.name(path))
  }
}
