/// Values that are costly to make, shared between threads, within a budget.
package final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private final class Entry: Ledger.Entry, @unchecked Sendable {
    let key: Key
    /// Its own lock lets one thread make the value while others wait for that key alone.
    let value = Locked<Value?>(nil)

    init(_ key: Key) {
      self.key = key
    }
  }

  private let ledger: Locked<Ledger>
  private let cost: @Sendable (Value) -> Int

  /// Past `budget`, the values used longest ago are dropped. The newest always stays.
  package init(budget: Int, cost: @escaping @Sendable (Value) -> Int = { _ in 1 }) {
    ledger = Locked(Ledger(budget: budget))
    self.cost = cost
  }

  /// The value for `key`, made at most once while it is kept.
  package func value(for key: Key, make: () throws -> Value) rethrows -> Value {
    let hash = key.hashValue
    let entry = ledger.withLock { ledger in
      let kept = ledger.entries[hash].map { unsafeDowncast($0, to: Entry.self) }
      let entry = kept.flatMap { $0.key == key ? $0 : nil } ?? Entry(key)
      ledger.use(entry, at: hash, replacing: kept)
      return entry
    }
    return try entry.value.withLock { stored in
      if let stored { return stored }
      let value = try make()
      stored = value
      let cost = cost(value)
      ledger.withLock { $0.charge(cost, to: entry, at: hash) }
      return value
    }
  }
}

/// A cache's entries, by the hashes of their keys. It is not generic, since a generic dictionary
/// looks up its types at each call from another module.
private struct Ledger {
  /// Changed only under the ledger's lock.
  class Entry: @unchecked Sendable {
    var cost = 0
    var lastUse = 0
  }

  let budget: Int
  private(set) var entries: [Int: Entry] = [:]
  private var cost = 0
  private var clock = 0

  init(budget: Int) {
    self.budget = budget
  }

  /// Of two keys with one hash, the newer stays.
  mutating func use(_ entry: Entry, at hash: Int, replacing old: Entry?) {
    clock += 1
    entry.lastUse = clock
    guard old !== entry else { return }
    cost -= old?.cost ?? 0
    entries[hash] = entry
  }

  mutating func charge(_ amount: Int, to entry: Entry, at hash: Int) {
    guard entries[hash] === entry else { return }
    entry.cost = amount
    cost += amount
    guard cost > budget else { return }
    // Dropping a quarter at once keeps the sort rare.
    for (place, old) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse })
    where cost > budget - budget / 4 && old !== entry {
      entries[place] = nil
      cost -= old.cost
    }
  }
}
