/// Values that are costly to make, shared between threads, within a budget.
package final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  /// Its own lock lets one thread make the value while others wait for that key alone.
  private typealias Slot = Locked<Value?>

  private struct State {
    var entries: [Key: (slot: Slot, cost: Int, lastUse: Int)] = [:]
    var cost = 0
    var clock = 0
  }

  private let state = Locked(State())
  private let budget: Int
  private let cost: @Sendable (Value) -> Int

  /// Past `budget`, the values used longest ago are dropped. The newest always stays.
  package init(budget: Int, cost: @escaping @Sendable (Value) -> Int = { _ in 1 }) {
    self.budget = budget
    self.cost = cost
  }

  /// The value for `key`, made at most once while it is kept.
  package func value(for key: Key, make: () throws -> Value) rethrows -> Value {
    let slot = state.withLock { state in
      state.clock += 1
      var entry = state.entries[key] ?? (Slot(nil), 0, 0)
      entry.lastUse = state.clock
      state.entries[key] = entry
      return entry.slot
    }
    return try slot.withLock { stored in
      if let stored { return stored }
      let value = try make()
      stored = value
      charge(cost(value), to: key, in: slot)
      return value
    }
  }

  private func charge(_ amount: Int, to key: Key, in slot: Slot) {
    state.withLock { state in
      guard state.entries[key]?.slot === slot else { return }
      state.entries[key]?.cost = amount
      state.cost += amount
      guard state.cost > budget else { return }
      // Dropping a quarter at once keeps the sort rare.
      for (old, entry) in state.entries.sorted(by: { $0.value.lastUse < $1.value.lastUse })
      where state.cost > budget - budget / 4 && old != key {
        state.entries[old] = nil
        state.cost -= entry.cost
      }
    }
  }
}
