import AlertShotKit
import Testing

struct ShardTests {
  @Test(arguments: 1...7) func shardsCoverASuiteEvenly(count: Int) throws {
    let parts = try (1...count).map { try (0..<45).filter(Shard("\($0)/\(count)").contains) }
    #expect(parts.joined().sorted() == Array(0..<45))
    #expect(parts.allSatisfy { (45 / count...45 / count + 1).contains($0.count) })
  }

  @Test(arguments: ["", "2", "0/4", "5/4", "1/0", "-1/4", "1/-4", "a/b", "1/2/3", "1//2"])
  func refuses(text: String) {
    #expect(throws: AlertShotError.self) { try Shard(text) }
  }
}
