import AlertShotDocuments
import AlertShotSupport

func parse(_ text: String, file: String = "a.yaml") throws -> Node {
  try Document.parse(Array(text.utf8), file: file)
}

/// The error that `bytes` give, as it is printed.
func failure(_ bytes: some Sequence<UInt8>, file: String = "a.yaml") -> String {
  do {
    return "no error: " + (try Document.parse(Array(bytes), file: file)).outline
  } catch {
    return "\(error)"
  }
}

extension Node {
  /// The values on one line, with every scalar as text.
  var outline: String {
    switch value {
    case .empty: "nil"
    case .scalar(let text, _): "<\(text)>"
    case .sequence(let items): "[" + items.map(\.outline).joined(separator: " ") + "]"
    case .mapping(let members):
      "{" + members.map { "\($0.key)=\($0.value.outline)" }.joined(separator: " ") + "}"
    }
  }
}
