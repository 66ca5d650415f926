import AlertShotCDeflate

/// The two checksums in a PNG: CRC-32 for each chunk, and Adler-32 for the filtered rows.
enum Checksum {
  static let emptyAdler: UInt32 = 1

  static func crc(_ bytes: UnsafePointer<UInt8>?, count: Int) -> UInt32 {
    libdeflate_crc32(0, bytes, count)
  }

  static func adler(_ bytes: UnsafePointer<UInt8>, count: Int, after: UInt32 = emptyAdler)
    -> UInt32
  {
    libdeflate_adler32(after, bytes, count)
  }

  /// The Adler-32 of two runs of bytes end to end, from the checksum of each.
  static func adler(joining first: UInt32, _ second: UInt32, secondCount: Int) -> UInt32 {
    let prime = 65_521
    let carried = Int(first & 0xFFFF) + prime - 1
    let low = (carried + Int(second & 0xFFFF)) % prime
    let high = (Int(first >> 16) + Int(second >> 16) + carried * (secondCount % prime)) % prime
    return UInt32(high << 16 | low)
  }
}
