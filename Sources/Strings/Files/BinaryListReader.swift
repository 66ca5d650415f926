/// Reads a binary property list, which is what a built app's `.strings` files are.
/// Foundation's decoder traps on a count that overflows.
struct BinaryListReader {
  private static let trailerLength = 32

  private let bytes: [UInt8]
  private let location: FileLocation
  private var offsetWidth = 0
  private var referenceWidth = 0
  private var objectCount = 0
  private var offsetTable = 0
  private var budget = NodeBudget()
  /// Bytes of text decoded. Objects can be shared and can overlap, so the file's size is no bound.
  private var decoded = 0

  static func read(_ bytes: [UInt8], file: String) throws -> Node {
    var reader = BinaryListReader(bytes: bytes, location: FileLocation(file: file))
    let trailer = bytes.count - trailerLength
    guard trailer > 8, bytes.starts(with: "bplist0".utf8) else { throw reader.damaged }
    reader.offsetWidth = Int(bytes[trailer + 6])
    reader.referenceWidth = Int(bytes[trailer + 7])
    reader.objectCount = try reader.integer(at: trailer + 8, width: 8)
    reader.offsetTable = try reader.integer(at: trailer + 24, width: 8)
    return try reader.object(reader.integer(at: trailer + 16, width: 8), depth: 1)
  }

  private var damaged: AlertShotError {
    AlertShotError(
      "this binary property list is damaged or cut short; copy it again, or use its source file",
      at: location)
  }

  private mutating func object(_ index: Int, depth: Int) throws -> Node {
    try budget.spend(depth: depth, at: location)
    guard index < objectCount else { throw damaged }
    let offset = try integer(at: offsetTable + index * offsetWidth, width: offsetWidth)
    let kind = try integer(at: offset, width: 1) >> 4
    guard [0x5, 0x6, 0xA, 0xD].contains(kind) else { return Node(.empty, at: location) }
    let (start, count) = try extent(ofObjectAt: offset)
    let value: Node.Content =
      switch kind {
      case 0x5: .scalar(try ascii(at: start, count: count), isPlain: false)
      case 0x6: .scalar(try utf16(at: start, count: count), isPlain: false)
      case 0xA: .sequence(try (0..<count).map { try element($0, from: start, depth: depth) })
      default: .mapping(try members(at: start, count: count, depth: depth))
      }
    return Node(value, at: location)
  }

  private mutating func element(_ index: Int, from start: Int, depth: Int) throws -> Node {
    try object(integer(at: start + index * referenceWidth, width: referenceWidth), depth: depth + 1)
  }

  private mutating func members(at start: Int, count: Int, depth: Int) throws -> [Node.Member] {
    try (0..<count).map { index in
      guard let key = try element(index, from: start, depth: depth).text else { throw damaged }
      let value = try element(count + index, from: start, depth: depth)
      return Node.Member(key: key, keyLocation: location, value: value)
    }
  }

  /// Where an object's content starts, and how many units it has.
  private func extent(ofObjectAt offset: Int) throws -> (start: Int, count: Int) {
    var start = offset + 1
    var count = Int(bytes[offset] & 0xF)
    if count == 0xF {
      let width = try 1 << (integer(at: start, width: 1) & 0xF)
      count = try integer(at: start + 1, width: width)
      start += 1 + width
    }
    guard count <= bytes.count else { throw damaged }
    return (start, count)
  }

  private mutating func ascii(at start: Int, count: Int) throws -> String {
    guard let text = String(validating: try take(count, at: start), as: UTF8.self) else {
      throw damaged
    }
    return text
  }

  private mutating func utf16(at start: Int, count: Int) throws -> String {
    let data = try take(count * 2, at: start)
    let units = stride(from: start, to: data.endIndex, by: 2).map {
      UInt16(data[$0]) << 8 | UInt16(data[$0 + 1])
    }
    guard let text = String(validating: units, as: UTF16.self) else { throw damaged }
    return text
  }

  private mutating func take(_ count: Int, at start: Int) throws -> ArraySlice<UInt8> {
    decoded += count
    guard start + count <= bytes.count, decoded <= Limits.catalogueBytes else { throw damaged }
    return bytes[start..<start + count]
  }

  /// A big-endian number, small enough that sums and products of a few cannot overflow.
  private func integer(at start: Int, width: Int) throws -> Int {
    guard (1...8).contains(width), start + width <= bytes.count else { throw damaged }
    let value = bytes[start..<start + width].reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
    guard value <= UInt32.max else { throw damaged }
    return Int(value)
  }
}
