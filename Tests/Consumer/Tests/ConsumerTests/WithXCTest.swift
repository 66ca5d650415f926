import AlertShotTesting
import XCTest

final class WithXCTest: XCTestCase {
  func testDelete() {
    assertSnapshot(of: deletePhoto)
  }
}
