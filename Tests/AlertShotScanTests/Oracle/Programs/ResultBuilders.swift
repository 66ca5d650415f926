@resultBuilder private enum Actions {
  static func buildExpression(_ title: String) -> [UIAlertAction] {
    [UIAlertAction(title: title, style: .default)]
  }
  static func buildBlock(_ parts: [UIAlertAction]...) -> [UIAlertAction] { parts.flatMap { $0 } }
  static func buildOptional(_ part: [UIAlertAction]?) -> [UIAlertAction] { part ?? [] }
  static func buildEither(first part: [UIAlertAction]) -> [UIAlertAction] { part }
  static func buildEither(second part: [UIAlertAction]) -> [UIAlertAction] { part + part }
  static func buildArray(_ parts: [[UIAlertAction]]) -> [UIAlertAction] {
    parts.reversed().flatMap { $0 }
  }
  static func buildFinalResult(_ all: [UIAlertAction]) -> [UIAlertAction] {
    all + [UIAlertAction(title: "No", style: .cancel)]
  }
}

private func ask(_ title: String, @Actions actions: () -> [UIAlertAction]) {
  let alert = UIAlertController(title: title, message: nil, preferredStyle: .alert)
  actions().forEach(alert.addAction)
  present(alert)
}

func resultBuilders() {
  let count = 2
  ask("Pick") {
    "first"
    if count > 5 { "never" }
    if count == 1 { "one" } else { "twice" }
    for number in 1...count { "n\(number)" }
  }
}
