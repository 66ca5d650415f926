/// A bar on a terminal, for work that turns out to be long. In a pipe it prints nothing.
final class ProgressBar: Sendable {
  private static let width = 30

  private let total: Int
  private let state = Locked(
    (done: 0, nextDraw: ContinuousClock.now + .milliseconds(300), isShown: false))

  init(total: Int) {
    self.total = max(1, total)
  }

  deinit {
    if state.withLock({ $0.isShown }) { _ = Console.write("\r\u{1B}[K", to: STDERR_FILENO) }
  }

  func advance() {
    guard Console.isTerminal else { return }
    state.withLock { state in
      state.done = min(total, state.done + 1)
      guard ContinuousClock.now >= state.nextDraw else { return }
      state.nextDraw = .now + .milliseconds(80)
      state.isShown = true
      let filled = Self.width * state.done / total
      let bar =
        String(repeating: "#", count: filled) + String(repeating: "-", count: Self.width - filled)
      _ = Console.write("\r[\(bar)] \(state.done)/\(total)", to: STDERR_FILENO)
    }
  }
}
