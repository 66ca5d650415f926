/// What the phone finds of one table in one locale.
package struct LocaleTable: Sendable {
  package var entries: [String: Entry] = [:]
  package var faults: [SyntaxFault] = []
  /// The files that it was read from.
  package var files: [String] = []

  /// The fault that keeps `key` from the phone, if there is one.
  func loss(of key: String) -> SyntaxFault? {
    entries[key] == nil ? faults.first { $0.loses(key) } : nil
  }

  /// Every key that is written in the files, even if the phone never reaches it.
  var writtenKeys: [String] { entries.keys + faults.flatMap(\.lostKeys) }

  /// A phone looks for a `.strings` file and a `.stringsdict` file each by itself, so a locale
  /// without one kind takes another locale's.
  func lacksFile(like entry: Entry) -> Bool {
    entry.location.map { !files.map(FilePath.suffix).contains(FilePath.suffix($0.file)) } ?? false
  }

  func hasWritten(_ key: String) -> Bool {
    entries[key] != nil || faults.contains { $0.lostKeys.contains(key) }
  }
}

extension LocaleTable {
  /// Where two files have a key, the later one wins.
  init(parsing sources: [StringsFile]) {
    for file in sources.map(\.messages) {
      entries = entries.isEmpty ? file.entries : entries.merging(file.entries) { $1 }
      faults += file.faults
    }
    files = sources.map(\.path)
  }
}
