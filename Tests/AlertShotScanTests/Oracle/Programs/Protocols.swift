private protocol Named {
  static var family: String { get }
  var name: String { get }
}

extension Named {
  fileprivate static var family: String { "things" }
  fileprivate var name: String { "unnamed" }
  fileprivate var greeting: String { "Hello, \(name) of \(Self.family)" }
}

private struct Stone: Named {}

private struct Rose: Named, CustomStringConvertible {
  static let family = "plants"
  let name = "rose"
  var description: String { "a \(name)" }
}

func protocols() {
  let all: [any Named] = [Stone(), Rose()]
  show(all.map(\.greeting).joined(separator: "; ") + " \(Rose())")
}
