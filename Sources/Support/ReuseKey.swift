/// Names some pixels, by a value of any `Hashable` type that holds all that they depend on.
package struct ReuseKey: Hashable, Sendable {
  private let value: any Hashable & Sendable
  /// Kept, because one key is looked up for each band of an image.
  private let digest: Int

  package init(_ value: some Hashable & Sendable) {
    self.value = value
    digest = value.hashValue
  }

  package static func == (a: ReuseKey, b: ReuseKey) -> Bool {
    func isEqual<Value: Equatable>(_ value: Value) -> Bool { value == b.value as? Value }
    return a.digest == b.digest && isEqual(a.value)
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}
