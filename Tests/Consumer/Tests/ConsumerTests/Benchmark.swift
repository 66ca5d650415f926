import AlertShotTesting
import Foundation
import Testing

/// Prints the median cost of a passing assertion of a whole 1179x2556 screen.
@Test(.enabled(if: ProcessInfo.processInfo.environment["ALERTSHOT_BENCH"] != nil))
func benchmark() {
  // Each alert has words of its own, as in a real suite, so none reuses another's card.
  func milliseconds(_ number: Int, record: RecordMode) -> Double {
    var alert = deletePhoto
    alert.title = "Delete photo \(number)?"
    let time = ContinuousClock().measure {
      assertSnapshot(
        of: alert, named: "photo-\(number)", on: Screen(background: .app), record: record)
    }
    return time / .milliseconds(1)
  }
  let numbers = 0..<41
  for number in numbers { _ = milliseconds(number, record: .all) }
  let times = numbers.map { milliseconds($0, record: .never) }.sorted()
  print("median milliseconds:", String(format: "%.2f", times[times.count / 2]))
}
