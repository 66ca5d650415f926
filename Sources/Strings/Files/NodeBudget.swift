/// Keeps a catalogue's tree within the stack and the memory.
struct NodeBudget {
  /// More than a real catalogue of the largest allowed size holds.
  static let limit = 2_000_000

  private var count = 0

  /// Counts a node that lies inside `depth` collections.
  mutating func spend(depth: Int, at location: FileLocation) throws {
    count += 1
    guard depth <= Limits.nesting else { throw Structure.tooDeep(at: location) }
    guard count <= Self.limit else { throw Structure.tooMany(limit: Self.limit, at: location) }
  }
}
