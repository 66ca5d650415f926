// Apple's Command Line Tools have no XCTest, and a static standard library has neither framework.
#if canImport(Testing) || canImport(XCTest)

  #if canImport(Testing)
    import Testing
  #endif
  #if canImport(XCTest)
    import XCTest
  #endif

  /// A call of `assertSnapshot`, which reports at its own line to whichever framework is running.
  struct Assertion {
    private static let claims = SnapshotClaims()

    let fileID: StaticString
    let filePath: StaticString
    let line: UInt
    let column: UInt

    func run(_ check: SnapshotCheck, results: (SnapshotCheck) -> [SnapshotResult]) {
      var check = check
      check.claimant = (Self.claims, .init(file: "\(filePath)", line: line, column: column))
      for result in results(check) {
        switch result.outcome {
        case .passed: break
        case .recorded: print("\(result)\n  golden:     \(result.goldenPath)")
        case .failed: fail(result.description)
        }
      }
    }

    private func fail(_ message: String) {
      #if canImport(Testing) && canImport(XCTest)
        // Off a test's own task there is no current test, but SwiftPM's arguments name the framework.
        guard Test.current != nil || CommandLine.arguments.contains("swift-testing") else {
          return XCTFail(message, file: filePath, line: line)
        }
      #endif
      #if canImport(Testing)
        let place = SourceLocation(
          fileID: "\(fileID)", filePath: "\(filePath)", line: max(1, Int(clamping: line)),
          column: max(1, Int(clamping: column)))
        Issue.record(Comment(rawValue: message), sourceLocation: place)
      #else
        XCTFail(message, file: filePath, line: line)
      #endif
    }
  }
#endif
