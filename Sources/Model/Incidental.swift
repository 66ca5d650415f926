/// A place in a file, which plays no part in whether two values are equal.
@propertyWrapper
package struct Incidental: Hashable, Sendable {
  package var wrappedValue: FileLocation?

  package init(wrappedValue: FileLocation?) {
    self.wrappedValue = wrappedValue
  }

  package static func == (a: Incidental, b: Incidental) -> Bool { true }
  package func hash(into hasher: inout Hasher) {}
}
