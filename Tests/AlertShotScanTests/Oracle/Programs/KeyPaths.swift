private struct Shelf {
  struct Label { var words: String }

  var label: Label
  var isFull: Bool
}

private func read(_ path: KeyPath<Shelf, String>, of shelf: Shelf) -> String {
  shelf[keyPath: path]
}

func keyPaths() {
  let shelves = [
    Shelf(label: .init(words: "top"), isFull: true),
    Shelf(label: .init(words: "low"), isFull: false),
  ]
  show(shelves.filter(\.isFull).map(\.label.words).joined() + read(\.label.words, of: shelves[1]))
}
