private enum Event {
  case tap(x: Int, y: Int)
  case key(String)
}

private func describe(_ event: Event) -> String {
  switch event {
  case .tap(0, _), .tap(_, 0): return "edge"
  case .tap(let x, let y) where x == y: return "diagonal \(x)"
  case .tap(1..<5, _): return "near"
  case .key("q"): return "quit"
  default: return "other"
  }
}

private func grade(_ score: Int) -> String {
  var text = ""
  switch score {
  case 90...:
    text += "top "
    fallthrough
  case 50..<90: text += "pass"
  default: text = "fail"
  }
  return text
}

func patterns() {
  let events: [Event] = [
    .tap(x: 3, y: 0), .tap(x: 2, y: 2), .tap(x: 4, y: 9), .key("q"), .key("z"),
  ]
  show(events.map(describe).joined(separator: ", "))
  show([95, 60, 3].map(grade).joined(separator: ", "))
  if case .key(let letter) = events[4] { show("key " + letter) }
}
