extension [UInt8] {
  /// Stands for these bytes within one process, so that large files compare at once.
  package var digest: Int {
    var hasher = Hasher()
    withUnsafeBytes { hasher.combine(bytes: $0) }
    return hasher.finalize()
  }
}
