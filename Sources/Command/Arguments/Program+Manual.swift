extension Program {
  /// The manual in roff, for section 1. It has no date, so that builds are reproducible.
  package var manPage: String {
    let title = "\(Self.escaped(name.uppercased())) 1"
    var lines = [".TH \(title) \"\" \"\(Self.escaped("\(name) \(version)"))\" \"User Commands\""]
    // No hyphenation or stretching, which would break up options.
    lines += [".nh", ".ad l", ".SH NAME", "\(Self.escaped(name)) \\- \(Self.escaped(summary))"]
    lines += [".SH SYNOPSIS", ".nf"] + commands.map(synopsis) + [".fi"]
    lines += [".SH OPTIONS"] + [Option.help, .version].flatMap(Self.entry)
    lines += [".SH COMMANDS"] + commands.flatMap(section)
    if !examples.isEmpty { lines += [".SH EXAMPLES"] + Self.verbatim(examples) }
    for (title, text) in manualSections {
      lines += [".SH \(Self.escaped(title.uppercased()))"] + Self.paragraphs(text)
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private func synopsis(of command: Command) -> String {
    "\\fB\(Self.escaped(name))\\fR \(Self.escaped(command.synopsis))"
  }

  private func section(for command: Command) -> [String] {
    [".SS \(Self.escaped(command.synopsis))"]
      + Self.paragraphs(command.summary + "\n\n" + command.details)
      + command.options.dropLast().flatMap(Self.entry)
      + (command.examples.isEmpty ? [] : [".PP", "Examples:"] + Self.verbatim(command.examples))
  }

  private static func entry(for option: Option) -> [String] {
    let names = option.spellings.map { "\\fB\(escaped($0))\\fR" }.joined(separator: ", ")
    let value = option.value.map { " \\fI\(escaped($0))\\fR" } ?? ""
    return [".TP", names + value] + option.explanation.split(separator: "\n").map(escaped)
  }

  private static func verbatim(_ lines: [String]) -> [String] {
    [".RS 2", ".nf"] + lines.map(escaped) + [".fi", ".RE"]
  }

  private static func paragraphs(_ text: String) -> [String] {
    let blocks = text.split(separator: "\n", omittingEmptySubsequences: false).split(separator: "")
    let written = blocks.map { block in
      block.flatMap { $0.first == " " ? [".nf", escaped($0), ".fi"] : [escaped($0)] }
    }
    return Array(written.joined(separator: [".PP"]))
  }

  /// Text that roff prints as it is, so that it can be pasted into a shell.
  private static func escaped(_ text: some StringProtocol) -> String {
    let names: [Unicode.Scalar: String] = [
      "\\": "\\e", "-": "\\-", "'": "\\(aq", "\"": "\\(dq", "`": "\\(ga", "~": "\\(ti",
      "^": "\\(ha",
    ]
    let pieces = text.unicodeScalars.map { scalar in
      guard !scalar.isASCII else { return names[scalar] ?? String(scalar) }
      let code = String(scalar.value, radix: 16, uppercase: true)
      return "\\[u\(String(repeating: "0", count: max(0, 4 - code.count)))\(code)]"
    }
    return (text.first == "." ? "\\&" : "") + pieces.joined()
  }
}
