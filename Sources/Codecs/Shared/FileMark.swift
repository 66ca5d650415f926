/// What a file says of who wrote it. Nothing is inferred from how a file looks.
package enum FileMark: Equatable {
  case none
  /// The kind is `nil` for a PNG of 1.1.0 that is no golden, since those did not name theirs.
  case ours(FileKind?)

  package init(of path: String) {
    guard Files.head(of: path, count: 8) == PNGChunk.signature else {
      self = FileKind(ending: Files.tail(of: path, count: 128)).map(Self.ours) ?? .none
      return
    }
    self = PNGNotes(in: Files.head(of: path, count: 1 << 16)).mark
  }

  /// Why a file with this mark may not give way to one of `kind`; `nil` if it may.
  package func objection(to kind: FileKind) -> String? {
    switch self {
    case .none: OutputFile.unmarked
    case .ours(let own?) where own != kind:
      "this is AlertShot's \(own.rawValue) file, and the run writes \(kind.rawValue) files"
    case .ours: nil
    }
  }
}

extension OutputFile {
  /// A file that we name inside the user's folder, which replaces only one of its own kind.
  package init(_ name: String, in folder: String, kind: FileKind) {
    self.init(name, in: folder) { FileMark(of: $0).objection(to: kind) }
  }

  /// A picture or a movie that the user named. It replaces any file but a golden.
  package init(named path: String) {
    self.init(path) { FileMark(of: $0) == .ours(.golden) ? "this is a golden" : nil }
  }
}
