private func join(_ words: String..., with separator: String = "-") -> String {
  words.joined(separator: separator)
}
private func kind(_ value: Int) -> String { "integer" }
private func kind(_ value: Double) -> String { "real" }
private func kind(_ value: String) -> String { "string" }
private func factorial(_ number: Int) -> Int { number < 2 ? 1 : number * factorial(number - 1) }
private func either(_ first: String?, _ second: @autoclosure () -> String) -> String {
  first ?? second()
}

private func logged() -> String {
  var log = "1"
  do {
    defer { log += "3" }
    log += "2"
  }
  return log
}

func functions() {
  show(join("a", "b") + join("c", "d", with: "+") + join())
  show(
    "a \(kind(1)) \(kind(1.5)) \(kind("")) \(factorial(10)) \(either(nil, "second")) \(logged())")
}
