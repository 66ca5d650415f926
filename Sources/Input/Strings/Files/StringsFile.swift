import AlertShotCore

/// The messages of a `.strings` or `.stringsdict` file.
enum StringsFile {
  static func table(from root: Node) throws -> Table {
    let members = try root.requiredMembers("the top level")
    var table = Table(minimumCapacity: members.count)
    for member in members { table[member.key] = try message(member.value, key: member.key) }
    return table
  }

  private static func message(_ node: Node, key: String) throws -> Message {
    if let text = node.text { return .text(text) }
    if let devices = node["NSStringDeviceSpecificRuleType"] {
      return .device(try forms(devices, key: key))
    }
    if let widths = node["NSStringVariableWidthRuleType"] {
      return .width(try forms(widths, key: key))
    }
    guard let format = node["NSStringLocalizedFormatKey"] else {
      throw node.error(
        "'\(key.prefix(80))' has no text; give it a string, or an NSStringLocalizedFormatKey")
    }
    var substitutions: [String: Message.Substitution] = [:]
    for member in node.members ?? [] where member.value.members != nil {
      guard member.key != "NSStringLocalizedFormatKey" else { continue }
      substitutions[member.key] = Message.Substitution(
        valueType: member.value["NSStringFormatValueTypeKey"]?.text,
        message: .plural(try forms(member.value, key: key)))
    }
    return .substituting(try message(format, key: key), substitutions)
  }

  private static func forms(_ node: Node, key: String) throws -> [String: Message] {
    let forms = try node.variations(
      skipping: { $0.hasPrefix("NSString") }, { try message($0, key: key) })
    guard !forms.isEmpty else {
      throw node.error("this rule of '\(key.prefix(80))' has no texts; add one for 'other'")
    }
    return forms
  }
}
