/// The rules that every kind of file shares.
package enum Structure {
  package static func tooDeep(at location: FileLocation) -> AlertShotError {
    AlertShotError(
      .pastLimit, "this is nested past the limit of \(Limits.nesting) levels; flatten it",
      at: location)
  }

  package static func tooMany(limit: Int, at location: FileLocation) -> AlertShotError {
    AlertShotError(
      .pastLimit,
      "this file is past the limit of \(limit.grouped) nodes; split it into smaller files",
      at: location)
  }

  static func checkKeysDiffer(_ members: [Node.Member]) throws {
    guard members.count > 1 else { return }
    var seen = [String: FileLocation](minimumCapacity: members.count)
    for member in members {
      guard let first = seen.updateValue(member.keyLocation, forKey: member.key) else { continue }
      throw AlertShotError(
        "the key '\(member.key.prefix(80))' is given twice, here and at \(first); remove one",
        at: member.keyLocation)
    }
  }
}
