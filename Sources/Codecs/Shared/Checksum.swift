import AlertShotCDeflate

/// The two checksums in a PNG: CRC-32 for each chunk, and Adler-32 for the filtered rows.
enum Checksum {
  static func crc(_ bytes: UnsafePointer<UInt8>?, count: Int) -> UInt32 {
    libdeflate_crc32(0, bytes, count)
  }

  static func adler(_ bytes: UnsafePointer<UInt8>, count: Int) -> UInt32 {
    libdeflate_adler32(1, bytes, count)
  }

  /// The Adler-32 of runs of bytes end to end, from the checksum of each.
  static func adler(joining parts: [(adler: UInt32, count: Int)]) -> UInt32 {
    let prime = 65_521
    return parts.reduce(1) { first, second in
      let carried = Int(first & 0xFFFF) + prime - 1
      let low = (carried + Int(second.adler & 0xFFFF)) % prime
      let high =
        (Int(first >> 16) + Int(second.adler >> 16) + carried * (second.count % prime)) % prime
      return UInt32(high << 16 | low)
    }
  }
}
