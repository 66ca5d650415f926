import Dispatch

/// Lets numbered pieces of work run on any thread, yet start and end in order. Each number must
/// call `turn` and then `finish`, once.
final class Relay: @unchecked Sendable {
  private let turns: [DispatchSemaphore]
  private let room = DispatchSemaphore(value: 0)
  private let waiting = Locked<(next: Int, endings: [Int: () throws -> Void])>((0, [:]))

  /// At most `window` pieces are between their turn and their ending.
  init(count: Int, window: Int) {
    turns = (0...count).map { _ in DispatchSemaphore(value: 0) }
    turns[0].signal()
    for _ in 0..<window { room.signal() }
  }

  /// Runs `body` once every lower number has had its turn.
  func turn<Value>(_ number: Int, _ body: () -> Value) -> Value {
    turns[number].wait()
    room.wait()
    defer { turns[number + 1].signal() }
    return body()
  }

  /// Leaves `ending` to be run after those of every lower number, without waiting for them. Once
  /// one has thrown, no more are run.
  func finish(_ number: Int, _ ending: @escaping () throws -> Void) throws {
    try waiting.withLock { waiting in
      waiting.endings[number] = ending
      while let next = waiting.endings.removeValue(forKey: waiting.next) {
        do {
          try next()
        } catch {
          for _ in turns { room.signal() }
          throw error
        }
        waiting.next += 1
        room.signal()
      }
    }
  }
}
