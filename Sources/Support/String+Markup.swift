extension String {
  /// This text, fit for an element's content or a quoted attribute in HTML and XML.
  package var markupEscaped: String {
    var text = ""
    for scalar in unicodeScalars {
      switch scalar {
      case "&": text += "&amp;"
      case "<": text += "&lt;"
      case ">": text += "&gt;"
      case "\"": text += "&quot;"
      case "'", "\t", "\n", "\r": text += "&#\(scalar.value);"
      // XML cannot hold these in any form.
      case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": text += "\u{FFFD}"
      default: text.unicodeScalars.append(scalar)
      }
    }
    return text
  }
}
