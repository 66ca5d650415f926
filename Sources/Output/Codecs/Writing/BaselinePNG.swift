import AlertShotCore
import AlertShotPNGShim

/// libpng at its fastest sensible settings (the Up filter, zlib level 1), to measure against.
package enum BaselinePNG {
  package static func encode(_ source: some RowSource) throws -> [UInt8] {
    try Limits.checkImage(width: source.width, height: source.height)
    let bitmap = Bitmap(source)
    let capacity = bitmap.bytes.count + bitmap.bytes.count / 4 + bitmap.height * 2 + 1024
    return try [UInt8](unsafeUninitializedCapacity: capacity) { file, count in
      var size = capacity
      guard
        alertshot_png_write(
          bitmap.bytes, UInt32(bitmap.width), UInt32(bitmap.height), Int32(bitmap.channels),
          file.baseAddress, &size)
      else { throw AlertShotError.outOfMemory }
      count = size
    }
  }
}
