/// What is known of the types that an app uses and does not declare.
enum AppleTypes {
  /// A literal of one of these types is a key.
  private static let keys: Set = [
    "LocalizedStringKey", "LocalizedStringResource", "String.LocalizationValue",
  ]
  private static let strings = [
    "String", "NSString", "StringProtocol", "NSMutableString", "Substring", "StaticString",
    "AttributedString", "NSAttributedString", "NSMutableAttributedString", "Character",
  ]
  /// A text does not keep its exact type, so an extension of any of them may be meant.
  static let texts = strings + keys.sorted()
  private static let textNames = Set(texts)
  private static let integers: Set = [
    "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64",
  ]
  private static let reals: Set = ["Double", "Float", "CGFloat", "TimeInterval"]

  private static let parents: [String: [String]] = [
    "UIAlertController": ["UIViewController"], "UITableViewController": ["UIViewController"],
    "UICollectionViewController": ["UIViewController"],
    "UINavigationController": ["UIViewController"], "UIViewController": ["UIResponder"],
    "UIAlertAction": ["NSObject"], "UITextField": ["UIControl"], "UIControl": ["UIView"],
    "UIView": ["UIResponder"], "UIResponder": ["NSObject"], "NSError": ["Error"],
    "LocalizedError": ["Error"], "Array": ["RandomAccessCollection", "RangeReplaceableCollection"],
    "RandomAccessCollection": ["Collection"], "Set": ["Collection"], "Dictionary": ["Collection"],
    "Collection": ["Sequence"], "Text": ["View"], "Button": ["View"], "Image": ["View"],
    "Color": ["View", "ShapeStyle"], "Shape": ["View"], "Int": ["BinaryInteger"],
    "Double": ["BinaryFloatingPoint"], "BinaryInteger": ["Numeric", "Comparable"],
    "BinaryFloatingPoint": ["FloatingPoint", "Numeric", "Comparable"],
  ]

  static func parents(of type: String) -> [String] { parents[type] ?? [] }

  /// Whether all of a type's ancestors are listed here.
  static func isClosed(_ type: String) -> Bool {
    isText(type) || isNumber(type)
      || ["UIAlertController", "UIAlertAction", "UITextField", "Array", "Dictionary", "Bool"]
        .contains(type)
  }

  static func hasNestedTypes(_ type: String) -> Bool {
    type.hasPrefix("UI") || type.hasPrefix("NS")
      || ["Alert", "ActionSheet", "String"].contains(type)
  }

  /// Whether a type's name says that its static members are constants, as `UIAlertAction.Style` does.
  static func isEnumeration(_ type: String) -> Bool {
    [
      "Style", "Idiom", "Status", "State", "Type", "Role", "Mode", "Code", "Kind", "Visibility",
      "Size", "Scheme",
    ]
    .contains(where: type.hasSuffix)
  }

  static func isText(_ type: String?) -> Bool { type.map(textNames.contains) ?? false }
  static func isKey(_ type: String?) -> Bool { type.map(keys.contains) ?? false }
  static func isInteger(_ type: String?) -> Bool { type.map(integers.contains) ?? false }
  static func isReal(_ type: String?) -> Bool { type.map(reals.contains) ?? false }
  static func isNumber(_ type: String?) -> Bool { isInteger(type) || isReal(type) }
}
