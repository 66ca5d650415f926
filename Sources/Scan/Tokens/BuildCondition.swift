/// The condition of an `#if`, as it stands when the app is built for an iPhone.
struct BuildCondition {
  private static let flags: [Spelling: Bool] = [
    "true": true, "false": false, "1": true, "0": false, "TARGET_OS_IOS": true,
    "TARGET_OS_IPHONE": true, "TARGET_OS_OSX": false, "TARGET_OS_TV": false,
    "TARGET_OS_WATCH": false, "TARGET_OS_VISION": false, "TARGET_OS_MACCATALYST": false,
    "__cplusplus": false, "__OBJC__": true,
  ]
  private static let modules: [Spelling: Bool] = [
    "UIKit": true, "SwiftUI": true, "AppKit": false, "Cocoa": false, "WatchKit": false,
    "TVUIKit": false,
  ]

  private var rest: ArraySlice<Token>

  init(_ tokens: ArraySlice<Token>) {
    rest = tokens.prefix(ScanLimits.nesting)
  }

  /// `nil` where it depends on the build.
  mutating func value() -> Bool? {
    var result = conjunction()
    while take("||") { result = Self.joining(result, conjunction(), decidedBy: true) }
    return result
  }

  private mutating func conjunction() -> Bool? {
    var result = term()
    while take("&&") { result = Self.joining(result, term(), decidedBy: false) }
    return result
  }

  private mutating func term() -> Bool? {
    if take("!") { return term().map(!) }
    if take("(") {
      defer { _ = take(")") }
      return value()
    }
    guard let name = rest.popFirst()?.spelling else { return nil }
    guard take("(") else { return Self.flags[name] }
    let argument = rest.first?.spelling ?? ""
    rest = rest.drop { $0.spelling != ")" }.dropFirst()
    switch name {
    case "defined":
      return Self.flags[argument] == false
        ? (argument == "__cplusplus" ? false : nil) : Self.flags[argument]
    case "os": return argument == "iOS"
    case "canImport": return Self.modules[argument]
    case "targetEnvironment": return argument == "macCatalyst" ? false : nil
    default: return nil
    }
  }

  private mutating func take(_ spelling: Spelling) -> Bool {
    guard rest.first?.spelling == spelling else { return false }
    rest.removeFirst()
    return true
  }

  private static func joining(_ first: Bool?, _ second: Bool?, decidedBy decisive: Bool) -> Bool? {
    if first == decisive || second == decisive { return decisive }
    return first == nil || second == nil ? nil : !decisive
  }
}
