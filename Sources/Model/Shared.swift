/// A large value on the heap, which copies share until one of them changes.
struct Shared<Value: Hashable & Sendable>: Hashable, Sendable {
  /// It is only written while one copy has it.
  private final class Cell: @unchecked Sendable {
    var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  private var cell: Cell

  init(_ value: Value) {
    cell = Cell(value)
  }

  var value: Value {
    _read { yield cell.value }
    _modify {
      if !isKnownUniquelyReferenced(&cell) { cell = Cell(cell.value) }
      yield &cell.value
    }
  }

  static func == (a: Shared, b: Shared) -> Bool { a.cell === b.cell || a.value == b.value }
  func hash(into hasher: inout Hasher) { hasher.combine(value) }
}
