private func makeCounter() -> () -> Int {
  var count = 0
  return {
    count += 1
    return count
  }
}

private func twice(_ text: String, _ change: (String) -> String) -> String { change(change(text)) }

func closures() {
  let next = makeCounter()
  _ = next()
  var word = "early"
  let late = { word }
  let copied = { [word] in word }
  word = "late"
  func shout(_ text: String) -> String { text + word.uppercased() }
  show("a \(next()) \(late()) \(copied()) \(twice("x") { $0 + "y" }) \(twice("", shout))")
}
