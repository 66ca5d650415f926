import AlertShotCore
import AlertShotDocuments
import AlertShotUnicode

/// A message with its arguments in place.
struct Formatted {
  /// Far more bytes than a text within the limit of characters has.
  private static let byteLimit = Limits.textCharacters * 64

  /// `nil` if it would be past the limit.
  private(set) var text: String?
  /// The first mismatch, as the end of a sentence about the message.
  private(set) var problem: String?
  /// A plural category that the number needs and the message lacks.
  private(set) var missingForm: String?

  private let template: Template
  private let language: String
  private let arguments: [String]
  /// The argument that a plural counts if it names none.
  private let count: Int

  /// Without a `source`, a `key` that has placeholders says what the arguments are.
  init(
    _ message: Message, language: String, key: String, source: Message?, arguments: [String],
    device: String
  ) {
    template = Template(message, device: device)
    self.language = language
    self.arguments = arguments
    let original = Template(source ?? .text(key), device: device)
    let numbers = [template, original].map {
      $0.uses.filter(\.specifier.kind.isNumber).map(\.argument).min() ?? $0.counted.min()
    }
    count =
      numbers[0] ?? numbers[1] ?? (arguments.firstIndex { Specifier.number($0) != nil } ?? 0) + 1
    guard !template.isTooLarge else { return }
    let check = FormatCheck(
      template: template, source: source != nil || original.takesArguments ? original : nil,
      sourceByDevice: { ["iphone", "ipad"].map { Template(source ?? .text(key), device: $0) } },
      arguments: arguments, count: count)
    problem = check.problem
    var result = ""
    append(template.parts, to: &result)
    let isShort = result.utf8.count <= Limits.textCharacters
    if isShort || (result.utf8.count <= Self.byteLimit && result.count <= Limits.textCharacters) {
      text = result
    }
  }

  private mutating func append(_ parts: [Template.Part], to result: inout String) {
    for part in parts where result.utf8.count <= Self.byteLimit {
      switch part {
      case .literal(let literal): result += literal
      case .argument(let position, let specifier):
        result += argument(position).map { specifier.format($0) ?? $0 } ?? specifier.spelling
      case .plural(let position, let forms):
        append(form(among: forms, counting: position ?? count), to: &result)
      }
    }
  }

  private func argument(_ position: Int) -> String? {
    position <= arguments.count ? arguments[position - 1] : nil
  }

  private mutating func form(among forms: [String: [Template.Part]], counting position: Int)
    -> [Template.Part]
  {
    var category = "other"
    if let typed = argument(position), let number = Specifier.number(typed) {
      if number == 0, let zero = forms["zero"] { return zero }
      category = PluralRules.category(
        of: number, fractionDigits: fractionDigits(of: typed, at: position), language: language)
    }
    if let form = forms[category] { return form }
    if let general = forms["other"] {
      missingForm = category
      return general
    }
    problem = problem ?? "has no plural form for '\(category)'; add it, or one for 'other'"
    return forms.max { $0.key < $1.key }?.value ?? []
  }

  /// Plural rules go by the number as it is shown: in English, "1.0" is not `one`.
  private func fractionDigits(of typed: String, at position: Int) -> Int {
    let use = template.uses.first { $0.argument == position && $0.specifier.kind == .real }
    let shown = use?.specifier.format(typed) ?? typed
    return shown.utf8.drop { $0 != UInt8(ascii: ".") }.dropFirst().prefix(while: \.isDigit).count
  }
}
