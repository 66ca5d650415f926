extension Program {
  /// The manual in roff, for section 1. It has no date, so that builds are reproducible.
  var manPage: String {
    let title = "\(Self.escaped(name.uppercased())) 1"
    var lines = [".TH \(title) \"\" \"\(Self.escaped("\(name) \(version)"))\" \"User Commands\""]
    // No hyphenation or stretching, which would break up options.
    lines += [".nh", ".ad l", ".SH NAME", "\(Self.escaped(name)) \\- \(Self.escaped(summary))"]
    lines += [".SH SYNOPSIS", ".nf"] + commands.map(synopsis) + [".fi"]
    lines += [".SH OPTIONS"] + [Option.help, .version].flatMap(Self.entry)
    lines += [".SH COMMANDS"] + commands.flatMap(section)
    if !examples.isEmpty { lines += [".SH EXAMPLES"] + Self.verbatim(examples) }
    for (title, text) in manualSections {
      lines += [".SH \(Self.escaped(title.uppercased()))"] + [Self.escaped(text)]
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private func synopsis(of command: Command) -> String {
    "\\fB\(Self.escaped(name))\\fR \(Self.escaped(command.synopsis))"
  }

  private func section(for command: Command) -> [String] {
    [".SS \(Self.escaped(command.synopsis))"]
      + [Self.escaped(command.summary)]
      + (command.details.isEmpty ? [] : [".PP", Self.escaped(command.details)])
      + command.options.flatMap(Self.entry)
      + (command.examples.isEmpty ? [] : [".PP", "Examples:"] + Self.verbatim(command.examples))
  }

  private static func entry(for option: Option) -> [String] {
    let names = option.spellings.map { "\\fB\(escaped($0))\\fR" }.joined(separator: ", ")
    let value = option.value.map { " \\fI\(escaped($0))\\fR" } ?? ""
    return [".TP", names + value, escaped(option.explanation)]
  }

  private static func verbatim(_ lines: [String]) -> [String] {
    [".RS 2", ".nf"] + lines.map(escaped) + [".fi", ".RE"]
  }

  /// Text that roff prints as it is, so that it can be pasted into a shell.
  private static func escaped(_ text: some StringProtocol) -> String {
    let names: [Unicode.Scalar: String] = [
      "\\": "\\e", "-": "\\-", "'": "\\(aq", "\"": "\\(dq", "`": "\\(ga", "~": "\\(ti",
      "^": "\\(ha",
    ]
    let pieces = text.unicodeScalars.map {
      $0.isASCII ? names[$0] ?? String($0) : "\\[u\($0.code)]"
    }
    return (text.first == "." ? "\\&" : "") + pieces.joined()
  }
}
