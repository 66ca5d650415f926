/// Tells what is not the iOS app's own code: tests, dependencies, build products, and other
/// platforms' targets.
enum NotAppCode {
  private static let folders: Set = [
    "pods", "carthage", "nodemodules", "build", "deriveddata", "sourcepackages", "checkouts",
    "vendor", "vendors", "vendored", "thirdparty", "3rdparty", "fastlane", "previewcontent",
  ]
  private static let bundles: Set = [
    "lproj", "xcassets", "xcworkspace", "framework", "xcframework", "playground", "docc", "app",
    "xcdatamodeld",
  ]
  private static let platforms = [
    "macos", "osx", "tvos", "watchos", "visionos", "watchkit", "appkit",
  ]
  /// Deeper down, these may as well name a feature.
  private static let platformEndings = [
    ["mac"], ["tv"], ["watch"], ["watch", "app"], ["watch", "extension"],
  ]
  private static let modules: Set<Spelling> = [
    "XCTest", "Testing", "AppKit", "Cocoa", "WatchKit", "TVUIKit", "PackageDescription",
  ]

  static func isFolder(_ name: String, isNearTop: Bool) -> Bool {
    let words = name.words.map { $0.lowercased() }
    let folded = words.joined()
    if folders.contains(folded) || bundles.contains(FilePath.suffix(name)) { return true }
    if words.contains("tests") || name == "Settings.bundle" { return true }
    if folded.contains("ios") { return false }
    return platforms.contains { folded.hasSuffix($0) || folded.hasPrefix($0) || words.contains($0) }
      || (isNearTop && platformEndings.contains { words.suffix($0.count) == $0[...] })
  }

  /// Whether a Swift file imports, even on iOS, what no iOS app can.
  static func isFile(_ file: SourceFile) -> Bool {
    file.tokens.indices.prefix(200).contains {
      file[$0].spelling == "import" && modules.contains(file[$0 + 1].spelling)
    }
  }
}
