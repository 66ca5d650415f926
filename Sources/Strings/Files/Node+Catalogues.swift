extension Node {
  /// `name` words the error.
  func requiredMembers(_ name: @autoclosure () -> String) throws -> [Member] {
    guard let members else { throw error("\(name()) should be a dictionary; make it one") }
    return members
  }

  /// `name` words the error.
  func requiredText(_ name: @autoclosure () -> String) throws -> String {
    guard let text else { throw error("\(name()) should be a text; make it one") }
    return text
  }

  /// The variations in a dictionary. `skips` picks out other members.
  func variations(
    skipping skips: (String) -> Bool = { _ in false }, _ read: (Node) throws -> Message?
  ) throws -> [String: Message] {
    var forms: [String: Message] = [:]
    for member in try requiredMembers("a set of variations") where !skips(member.key) {
      forms[member.key] = try read(member.value)
    }
    return forms
  }
}
