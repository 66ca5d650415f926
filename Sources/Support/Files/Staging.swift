/// Names a run's temporary files, and clears those of runs that were killed.
///
/// They are `.alertshot-OWNER-N.tmp`. Number 0 is locked for as long as its owner has others, so
/// the files of an owner whose lock is free are left over.
final class Staging: Sendable {
  /// One owner's right to the files of its name in one folder.
  final class Lease: Sendable {
    let owner = UInt64.random(in: 1...UInt64.max)
    /// `nil` on a disk with no locks, where no run can take the lock to clear our files either.
    private let lock: TemporaryFile?

    fileprivate init(in folder: String) {
      lock = TemporaryFile(locking: Staging.path(owner: owner, number: 0, in: folder), waits: true)
    }
  }

  private struct Folder {
    weak var lease: Lease?
    var count = 0
  }

  private static let prefix = ".alertshot-"

  private let folders = Locked<[String: Folder]>([:])

  /// A new file in `folder`, to be kept with its lease. `name` words the error.
  func newFile(in folder: String, for name: String) throws -> (file: TemporaryFile, lease: Lease) {
    sweep(folder)
    let (lease, number) = folders.withLock { folders in
      let lease = folders[folder]?.lease ?? Lease(in: folder)
      let number = (folders[folder]?.count ?? 0) + 1
      folders[folder] = Folder(lease: lease, count: number)
      return (lease, number)
    }
    let path = Self.path(owner: lease.owner, number: number, in: folder)
    guard let file = TemporaryFile(creating: path) else {
      throw Files.failure("cannot write this file", name)
    }
    return (file, lease)
  }

  /// Looks at each folder once.
  func sweep(_ folder: String) {
    folders.withLock { folders in
      guard folders[folder] == nil else { return }
      folders[folder] = Folder()
      let names = (try? Files.list(folder)) ?? []
      for case (let owner?, let names) in Dictionary(grouping: names, by: Self.owner) {
        let lockPath = Self.path(owner: owner, number: 0, in: folder)
        guard let lock = TemporaryFile(locking: lockPath, waits: false) else { continue }
        for path in names.map({ FilePath.join(folder, $0) }) where path != lock.path {
          unlink(path)
        }
      }
    }
  }

  /// Waits for a lock that all runs in `folder` share. No lease has owner 0.
  static func turn(in folder: String) -> TemporaryFile? {
    TemporaryFile(locking: path(owner: 0, number: 0, in: folder), waits: true)
  }

  private static func path(owner: UInt64, number: Int, in folder: String) -> String {
    FilePath.join(folder, "\(prefix)\(owner)-\(number).tmp")
  }

  private static func owner(of name: String) -> UInt64? {
    guard name.hasPrefix(prefix) else { return nil }
    let numbers = name.split { !$0.isNumber }
    guard numbers.count == 2, let owner = UInt64(numbers[0]), let number = Int(numbers[1]),
      name == path(owner: owner, number: number, in: ".")
    else { return nil }
    return owner
  }
}
