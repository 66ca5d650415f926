import AlertShotCore
import AlertShotDocuments

/// The contents of an Xcode string catalogue.
struct XCStringsFile {
  let sourceLocale: String
  /// By locale tag. The source locale always has one.
  private(set) var tables: [String: Table] = [:]
  /// Every key. One that the source's table lacks stands for itself.
  private(set) var keys: Set<String> = []
  /// The keys marked as not to be translated.
  private(set) var fixedKeys: Set<String> = []
  /// By locale tag, the keys whose text is still marked as new.
  private(set) var newKeys: [String: Set<String>] = [:]
  private var tags: [String: String] = [:]

  init(_ bytes: [UInt8], file: String) throws {
    let root = try JSONReader.read(
      SourceText(decoding: bytes, file: file), nodeLimit: NodeBudget.limit, checksKeys: false)
    guard let source = root["sourceLanguage"], let strings = root["strings"] else {
      throw root.error(
        "this is not a string catalogue, which has 'sourceLanguage' and 'strings'; save it from "
          + "Xcode")
    }
    sourceLocale = try LocaleNames.tag(source.requiredText("'sourceLanguage'"), at: source.location)
    tables[sourceLocale] = [:]
    for entry in try strings.requiredMembers("'strings'") { try add(entry) }
  }

  private mutating func add(_ entry: Node.Member) throws {
    _ = try entry.value.requiredMembers("'\(entry.key.prefix(80))'")
    keys.insert(entry.key)
    if entry.value["shouldTranslate"]?.text == "false" { fixedKeys.insert(entry.key) }
    for member in try entry.value["localizations"]?.requiredMembers("'localizations'") ?? [] {
      if tags[member.key] == nil {
        tags[member.key] = try LocaleNames.tag(member.key, at: member.keyLocation)
      }
      let tag = tags[member.key] ?? member.key
      tables[tag, default: [:]][entry.key] = try Self.message(member.value)
      if tag != sourceLocale, member.value["stringUnit"]?["state"]?.text == "new" {
        newKeys[tag, default: []].insert(entry.key)
      }
    }
  }

  /// `nil` where nothing has been written yet.
  private static func message(_ node: Node) throws -> Message? {
    guard try !node.requiredMembers("a localisation").isEmpty, let body = try body(node) else {
      return nil
    }
    guard let members = try node["substitutions"]?.requiredMembers("'substitutions'") else {
      return body
    }
    var substitutions: [String: Message.Substitution] = [:]
    for member in members { substitutions[member.key] = try substitution(member.value) }
    return .substituting(body, substitutions)
  }

  private static func body(_ node: Node) throws -> Message? {
    if let variations = node["variations"], let varied = try varied(variations) { return varied }
    if let unit = node["stringUnit"] {
      guard let text = try unit["value"]?.requiredText("'value'") else {
        throw unit.error("this 'stringUnit' has no 'value'; add its text")
      }
      return text.isEmpty && unit["state"]?.text != "translated" ? nil : .text(text)
    }
    if let phrases = node["stringSet"] {
      return phrases["values"]?.items?.first?.text.map(Message.text)
    }
    guard node["variations"] != nil else {
      throw node.error("there is no text here; add a 'stringUnit' or 'variations'")
    }
    return nil
  }

  private static func varied(_ node: Node) throws -> Message? {
    guard let kind = try node.requiredMembers("'variations'").first else { return nil }
    let forms = try kind.value.variations(message)
    if forms.isEmpty { return nil }
    switch kind.key {
    case "plural": return .plural(forms)
    case "device": return .device(forms)
    case "width": return .width(forms)
    default:
      // A kind from a later Xcode, such as grammatical gender, still has a general form.
      if let general = forms["other"] { return general }
      throw AlertShotError(
        "unknown kind of variation '\(kind.key.prefix(40))'; use plural, device or width",
        at: kind.keyLocation)
    }
  }

  private static func substitution(_ node: Node) throws -> Message.Substitution? {
    let position = try node["argNum"].map { number in
      guard let position = number.text.flatMap({ Int($0) }), (1...999).contains(position) else {
        throw number.error("'argNum' is not an argument's position; use a whole number from 1")
      }
      return position
    }
    return try message(node).map {
      Message.Substitution(
        position: position, valueType: node["formatSpecifier"]?.text, message: $0)
    }
  }
}
