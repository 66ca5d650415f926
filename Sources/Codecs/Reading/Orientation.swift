/// How a photo's stored pixels are turned or mirrored: EXIF's values 1 to 8.
struct Orientation {
  private var value = 1

  static let upright = Orientation()

  var swapsAxes: Bool { value >= 5 }

  /// `tiff` is an EXIF block from its byte-order mark on. Anything unreadable means upright.
  init(exif tiff: [UInt8] = []) {
    let isBigEndian = tiff.matches("MM")
    func number(_ offset: Int, _ size: Int) -> Int? {
      tiff.number(at: offset, size: size, isBigEndian: isBigEndian)
    }
    guard let directory = number(4, 4), let count = number(directory, 2) else { return }
    for entry in (0..<count).map({ directory + 2 + $0 * 12 }) where number(entry, 2) == 0x0112 {
      let isLong = number(entry + 2, 2) == 4
      if let found = number(entry + 8, isLong ? 4 : 2), (1...8).contains(found) { value = found }
    }
  }

  func correct(_ stored: Bitmap) -> Bitmap {
    guard value != 1 else { return stored }
    let (width, height) = swapsAxes ? (stored.height, stored.width) : (stored.width, stored.height)
    let channels = stored.channels
    let reversesColumns = [2, 3, 7, 8].contains(value)
    let reversesRows = [3, 4, 6, 7].contains(value)
    let column = reversesColumns ? -channels : channels
    let row = reversesRows ? -stored.bytesPerRow : stored.bytesPerRow
    let origin =
      (reversesColumns ? stored.bytesPerRow - channels : 0)
      + (reversesRows ? stored.bytes.count - stored.bytesPerRow : 0)
    let (across, down) = swapsAxes ? (row, column) : (column, row)
    let bytes = [UInt8](count: stored.bytes.count) { output in
      for y in 0..<height {
        for x in 0..<width {
          let from = origin + y * down + x * across
          let to = output + (y * width + x) * channels
          for channel in 0..<channels { to[channel] = stored.bytes[from + channel] }
        }
      }
    }
    return Bitmap(width: width, height: height, hasAlpha: stored.hasAlpha, bytes: bytes)
  }
}
