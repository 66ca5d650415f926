private class Pot {
  let size: Int
  var name: String { "pot" }
  class var kind: String { "plain" }

  init(size: Int) { self.size = size }

  func describe() -> String { "\(Self.kind) \(name) of \(size)" }
}

private final class Teapot: Pot {
  override var name: String { "tea" + super.name }
  override class var kind: String { "fine" }

  init() { super.init(size: 2) }

  override func describe() -> String { super.describe() + "!" }
}

func overrides() {
  let pots: [Pot] = [Pot(size: 1), Teapot()]
  show(pots.map { $0.describe() }.joined(separator: "; "))
  show("a \(pots[1] is Teapot) \(pots[0] as? Teapot == nil)")
}
