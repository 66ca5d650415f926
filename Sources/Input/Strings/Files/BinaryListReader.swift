import AlertShotCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Reads a binary property list, which is what a built app's `.strings` files are, with
/// Foundation's decoder. Objects can be shared, so a small file can stand for a vast tree.
final class BinaryListReader {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  /// Hands over the decoder, so that the tree is walked within a budget.
  private struct Root: Decodable {
    let decoder: any Decoder

    init(from decoder: any Decoder) { self.decoder = decoder }
  }

  private let location: FileLocation
  private var budget: NodeBudget
  private var textBytes = 0

  private init(file: String, size: Int) {
    location = FileLocation(file: file)
    // Unless collections are shared, each value takes a byte or more to refer to.
    budget = NodeBudget(limit: min(NodeBudget.limit, max(size, 10_000)))
  }

  static func read(_ bytes: [UInt8], file: String) throws -> Node {
    let reader = BinaryListReader(file: file, size: bytes.count)
    do {
      let root = try PropertyListDecoder().decode(Root.self, from: Data(bytes))
      return try reader.node(root.decoder, depth: 1)
    } catch {
      throw error as? AlertShotError ?? reader.damaged
    }
  }

  private var damaged: AlertShotError {
    AlertShotError(
      "this binary property list is damaged or cut short; copy it again, or use its source file",
      at: location)
  }

  private func node(_ decoder: any Decoder, depth: Int) throws -> Node {
    try budget.spend(depth: depth, at: location)
    if let text = try decoded(try decoder.singleValueContainer().decode(String.self)) {
      return Node(.scalar(try counted(text), isPlain: false), at: location)
    }
    if let mapping = try decoded(try decoder.container(keyedBy: Key.self)) {
      let members = try mapping.allKeys.sorted { $0.stringValue < $1.stringValue }.map {
        Node.Member(
          key: try counted($0.stringValue), keyLocation: location,
          value: try node(mapping.superDecoder(forKey: $0), depth: depth + 1))
      }
      return Node(.mapping(members), at: location)
    }
    guard var list = try decoded(try decoder.unkeyedContainer()) else {
      return Node(.empty, at: location)
    }
    var items: [Node] = []
    while !list.isAtEnd { items.append(try node(list.superDecoder(), depth: depth + 1)) }
    return Node(.sequence(items), at: location)
  }

  /// `nil` if the object is of another type.
  private func decoded<Value>(_ value: @autoclosure () throws -> Value) throws -> Value? {
    do {
      return try value()
    } catch DecodingError.typeMismatch {
      return nil
    }
  }

  private func counted(_ text: String) throws -> String {
    textBytes += text.utf8.count
    guard textBytes <= Limits.catalogueBytes else { throw damaged }
    return text
  }
}
