/// The outermost structure of an MP4 file: boxes that each start with their length and their type.
enum MP4Boxes {
  /// Whether the boxes fill the file exactly, and hold both the pictures and their index.
  static func areWhole(at path: String) -> Bool {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    let end = UInt64(clamping: lseek(descriptor, 0, SEEK_END))
    var offset: UInt64 = 0
    var types: Set<String> = []
    while offset < end {
      var header = [UInt8](repeating: 0, count: 16)
      guard pread(descriptor, &header, header.count, off_t(offset)) >= 8 else { return false }
      func number(_ range: Range<Int>) -> UInt64 {
        header[range].reduce(0) { $0 << 8 | UInt64($1) }
      }
      // A length of 1 means that a longer number follows the type.
      let length = number(0..<4) == 1 ? number(8..<16) : number(0..<4)
      guard length >= 8, length <= end - offset else { return false }
      types.insert(String(decoding: header[4..<8], as: UTF8.self))
      offset += length
    }
    return types.isSuperset(of: ["moov", "mdat"])
  }
}
