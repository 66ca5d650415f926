extension Program {
  /// Fixed, so that help is the same in every terminal and pipe.
  private static let lineWidth = 80
  /// The widest first column of a table. A longer entry has its line to itself.
  private static let termWidth = 26

  var help: String {
    Self.page([
      Self.wrapped(summary),
      ["Usage: \(name) COMMAND [options]"],
      Self.section("Commands", Self.table(commands.map { ($0.name, $0.summary) })),
      Self.section("Options", Self.table([Option.help, .version].map { ($0.synopsis, $0.help) })),
      Self.section("Examples", examples),
      ["Run '\(name) help COMMAND' for a command's options."],
    ])
  }

  func help(for command: Command) -> String {
    let options = command.allOptions.map {
      (($0.short == nil ? "    " : "") + $0.synopsis, $0.explanation)
    }
    return Self.page([
      Self.wrapped(command.summary),
      ["Usage: \(name) \(command.synopsis)"],
      Self.wrapped(command.details),
      Self.section("Options", Self.table(options)),
      Self.section("Examples", command.examples),
    ])
  }

  private static func page(_ blocks: [[String]]) -> String {
    blocks.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
  }

  private static func section(_ title: String, _ lines: [String]) -> [String] {
    lines.isEmpty ? [] : [title + ":"] + lines.map { "  " + $0 }
  }

  private static func table(_ rows: [(term: String, text: String)]) -> [String] {
    let column = (rows.map(\.term.count).filter { $0 <= termWidth }.max() ?? termWidth) + 2
    return rows.flatMap { term, text -> [String] in
      let margin = String(repeating: " ", count: column)
      let lines = wrapped(text, width: lineWidth - 2 - column).map { margin + $0 }
      guard term.count <= termWidth, let first = lines.first else { return [term] + lines }
      return [term + first.dropFirst(term.count)] + lines.dropFirst()
    }
  }

  private static func wrapped(_ text: String, width: Int = lineWidth) -> [String] {
    text.split(separator: " ").reduce(into: []) { lines, word in
      if let last = lines.last, last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
  }
}
