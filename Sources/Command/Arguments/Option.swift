/// A flag, or an option with a value. Parsing, help and completions all derive from it.
struct Option: Sendable {
  /// Without dashes, such as `text-size`.
  let name: String
  let short: Character?
  /// The value's placeholder, such as `N`; `nil` for a flag.
  let value: String?
  let choices: [String]
  let repeats: Bool
  let help: String

  static let help = Option("help", short: "h", help: "Show this help")
  static let version = Option("version", help: "Show the version")

  /// `choices` serve help and completion only: the command checks the value.
  init(
    _ name: String, short: Character? = nil, value: String? = nil, choices: [String] = [],
    repeats: Bool = false, help: String
  ) {
    self.name = name
    self.short = short
    self.value = value
    self.choices = choices
    self.repeats = repeats
    self.help = help
  }

  var long: String { "--" + name }
  /// Such as `-o` and `--output`.
  var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + [long] }
  /// Such as `-o, --output PATH`.
  var synopsis: String { spellings.joined(separator: ", ") + (value.map { " " + $0 } ?? "") }

  /// The help, with the choices that it does not already name.
  var explanation: String {
    let words = Set(help.split { " ,.;:()|".contains($0) }.map(String.init))
    let notes =
      (choices.allSatisfy(words.contains) ? [] : [choices.joined(separator: ", ")])
      + (repeats ? ["may be repeated"] : [])
    return notes.isEmpty ? help : "\(help) [\(notes.joined(separator: "; "))]"
  }
}
