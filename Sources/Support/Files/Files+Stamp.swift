extension Files {
  /// Equal for two paths to one file.
  package struct Identity: Hashable, Sendable {
    let device: UInt64
    let inode: UInt64
  }

  /// What identifies a file and its present contents, without reading it.
  package struct Stamp: Hashable, Sendable {
    package let identity: Identity
    package let size: Int
    /// The permission bits.
    package let mode: mode_t
    package let isFolder: Bool
    package let isRegular: Bool
    /// When its status last changed, in nanoseconds. Unlike the time of its contents, no tool can
    /// set this back.
    private let changed: Int

    /// For a file that is not on the disk. `number` tells it from the others of its `tree`.
    package init(tree: UInt64, number: Int, isFolder: Bool) {
      identity = Identity(device: tree, inode: UInt64(number))
      (size, mode, changed) = (0, 0, 0)
      (self.isFolder, isRegular) = (isFolder, !isFolder)
    }

    fileprivate init(_ info: stat) {
      #if canImport(Darwin)
        let time = info.st_ctimespec
      #else
        let time = info.st_ctim
      #endif
      identity = Identity(
        device: UInt64(truncatingIfNeeded: info.st_dev), inode: UInt64(info.st_ino))
      size = Int(info.st_size)
      mode = info.st_mode & 0o777
      isFolder = info.st_mode & S_IFMT == S_IFDIR
      isRegular = info.st_mode & S_IFMT == S_IFREG
      changed = time.tv_sec &* 1_000_000_000 &+ time.tv_nsec
    }
  }

  /// `nil` where there is nothing at `path`. Links are followed.
  package static func stamp(_ path: String) -> Stamp? {
    var info = stat()
    return stat(path, &info) == 0 ? Stamp(info) : nil
  }

  static func stamp(descriptor: Int32) -> Stamp? {
    var info = stat()
    return fstat(descriptor, &info) == 0 ? Stamp(info) : nil
  }

  package static func exists(_ path: String) -> Bool { stamp(path) != nil }
  package static func isFolder(_ path: String) -> Bool { stamp(path)?.isFolder == true }
  package static func isLink(_ path: String) -> Bool { destination(ofLink: path) != nil }

  /// The shortest way from `folder` to `path`, with every link followed.
  package static func path(to path: String, from folder: String) -> String {
    let end = resolved(path).split(separator: "/")
    let start = resolved(folder).split(separator: "/")
    let shared = zip(end, start).prefix { $0 == $1 }.count
    let steps = start.dropFirst(shared).map { _ in ".." } + end.dropFirst(shared).map(String.init)
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }

  /// The absolute path with every link followed. Its end need not exist.
  package static func resolved(_ path: String) -> String {
    var end = path
    // The system gives up on a circle of links after as many.
    for _ in 0..<40 {
      if let real = realpath(end, nil) {
        defer { free(real) }
        return String(cString: real)
      }
      guard errno != ELOOP, let next = destination(ofLink: end) else { break }
      end = FilePath.join(FilePath.parent(end), next)
    }
    let parent = FilePath.parent(end)
    if parent == end { return end }
    let name = FilePath.name(end)
    return name == ".." ? FilePath.parent(resolved(parent)) : FilePath.join(resolved(parent), name)
  }

  package static func destination(ofLink path: String) -> String? {
    try? FileManager.default.destinationOfSymbolicLink(atPath: path)
  }
}
