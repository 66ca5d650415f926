import AlertShotSupport
import Testing

struct CacheTests {
  /// Every one has the same hash.
  private struct Twin: Hashable {
    let number: Int

    func hash(into hasher: inout Hasher) {}
  }

  @Test func keysWithOneHashKeepTheirOwnValues() {
    let cache = Cache<Twin, Int>(budget: 8)
    for number in [1, 2, 1, 1, 2] {
      #expect(cache.value(for: Twin(number: number)) { number * 10 } == number * 10)
    }
  }

  @Test func theValuesUsedLongestAgoAreMadeAgain() {
    let cache = Cache<Int, Int>(budget: 4)
    var made: [Int] = []
    for key in [1, 2, 3, 4, 1, 5, 1, 4, 2] {
      _ = cache.value(for: key) {
        made.append(key)
        return key
      }
    }
    #expect(made == [1, 2, 3, 4, 5, 2])
  }
}
