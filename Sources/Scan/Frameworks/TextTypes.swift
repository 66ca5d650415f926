/// Apple's types that hold words.
enum TextTypes {
  /// A literal of one of these types is a key.
  private static let keys: Set = [
    "LocalizedStringKey", "LocalizedStringResource", "String.LocalizationValue",
  ]
  private static let all =
    [
      "String", "NSString", "StringProtocol", "NSMutableString", "StaticString", "Text",
      "TextState",
      "AttributedString", "NSAttributedString", "NSMutableAttributedString",
    ] + keys.sorted()
  private static let names = Set(all)

  static func contains(_ type: String?) -> Bool { type.map(names.contains) ?? false }

  static func isKey(_ type: String?) -> Bool { type.map(keys.contains) ?? false }

  /// A text does not keep its exact type, so an extension of any of them may be meant.
  static func relatives(of type: String) -> [String]? {
    names.contains(type) ? [type] + all.filter { $0 != type } + ["Optional"] : nil
  }
}
