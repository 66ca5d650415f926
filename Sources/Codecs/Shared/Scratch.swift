/// Working memory for pixel loops, kept from one use to the next. Elements must be plain data.
package final class Scratch<Element> {
  package private(set) var start: UnsafeMutablePointer<Element>
  private var capacity: Int

  /// The elements start undefined.
  package init(count: Int = 1) {
    start = .allocate(capacity: count)
    capacity = count
  }

  package convenience init(repeating value: Element, count: Int) {
    self.init(count: count)
    start.initialize(repeating: value, count: count)
  }

  deinit {
    start.deallocate()
  }

  /// Room for `count` elements. What was there before may be lost.
  package func reserve(_ count: Int) -> UnsafeMutablePointer<Element> {
    if count > capacity {
      start.deallocate()
      start = .allocate(capacity: count)
      capacity = count
    }
    return start
  }
}
