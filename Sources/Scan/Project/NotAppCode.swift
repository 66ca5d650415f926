/// Tells what is not the iOS app's own code: tests, dependencies, build products, and other
/// platforms' targets. Names decide only where no project does, and never a name that a feature may have.
enum NotAppCode {
  private static let dependencies: Set = [
    "Pods", "Carthage", "node_modules", "DerivedData", "SourcePackages", "Settings.bundle",
  ]
  private static let bundles: Set = [
    "xcassets", "xcworkspace", "framework", "xcframework", "playground", "docc", "app",
    "xcdatamodeld",
  ]
  private static let folders: Set = [
    "vendor", "vendored", "thirdparty", "3rdparty", "fastlane", "previewcontent",
  ]
  private static let platforms = [
    "macos", "osx", "tvos", "watchos", "visionos", "watchkit", "appkit", "watchapp",
    "watchextension",
  ]
  private static let modules: Set<Spelling> = [
    "XCTest", "Testing", "AppKit", "Cocoa", "WatchKit", "TVUIKit", "PackageDescription",
    "ProjectDescription",
  ]

  /// Whether a folder is passed over whatever a project says.
  static func isNeverRead(_ name: String) -> Bool {
    dependencies.contains(name) || bundles.contains(FilePath.suffix(name))
  }

  /// Whether a file lies in a folder whose name says that it is not the app's.
  static func isPath(_ path: String) -> Bool {
    path.split(separator: "/").dropLast().enumerated().contains {
      isFolder(String($1), isNearTop: $0 < 2)
    }
  }

  static func isFolder(_ name: String, isNearTop: Bool) -> Bool {
    let words = name.words.map { $0.lowercased() }
    let folded = words.joined()
    if folders.contains(folded) || words.contains("tests") || name == "build" || name == "checkouts"
    {
      return true
    }
    if folded.contains("ios") { return false }
    let runs = words.indices.flatMap { start in (1...3).map { words[start...].prefix($0).joined() }
    }
    return runs.contains(where: platforms.contains) || (isNearTop && words.last == "mac")
  }

  /// Whether a Swift file imports, even on iOS, what no iOS app can.
  static func isFile(_ file: SourceFile) -> Bool {
    file.tokens.indices.prefix(200).contains {
      file[$0].spelling == "import" && modules.contains(file[$0 + 1].spelling)
    }
  }
}
