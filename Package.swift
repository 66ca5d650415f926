// swift-tools-version: 6.2

import PackageDescription

/// Users run their tests in debug builds, where unoptimised pixel loops are about 20 times slower.
/// Every target that an assertion spends its time in takes this.
let alwaysOptimised: [SwiftSetting] = [.unsafeFlags(["-O"])]

/// A C library from the system, described by a module map in `Sources/SystemLibraries`.
func system(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
  .systemLibrary(
    name: "AlertShotC\(name)", path: "Sources/SystemLibraries/\(name)", pkgConfig: pkgConfig,
    providers: [.apt([apt]), .brew([brew])])
}

let foundations: [Target] = [
  .target(name: "AlertShotLibC"),
  .target(
    name: "AlertShotGeometry", dependencies: ["AlertShotLibC"], swiftSettings: alwaysOptimised),
  .target(
    name: "AlertShotCore", dependencies: ["AlertShotLibC", "AlertShotGeometry"],
    swiftSettings: alwaysOptimised),
  .target(
    name: "AlertShotTestSupport", dependencies: ["AlertShotCore"], path: "Tests/Support",
    swiftSettings: alwaysOptimised),
]

// Text: fonts, shaping and line breaking.
let text: [Target] = [
  system("ICU", pkgConfig: "icu-uc", apt: "libicu-dev", brew: "icu4c"),
  .target(name: "AlertShotICUBridge", dependencies: ["AlertShotCICU"]),
  .target(name: "AlertShotUnicode", dependencies: ["AlertShotCore", "AlertShotICUBridge"]),
  .testTarget(name: "AlertShotUnicodeTests", dependencies: ["AlertShotUnicode"]),
  system("HarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
  system("FreeType", pkgConfig: "freetype2", apt: "libfreetype-dev", brew: "freetype"),
  .target(name: "AlertShotFonts"),
  .target(
    name: "AlertShotText",
    dependencies: [
      "AlertShotCore", "AlertShotGeometry", "AlertShotUnicode", "AlertShotFonts",
      "AlertShotCHarfBuzz", "AlertShotCFreeType",
    ], swiftSettings: alwaysOptimised),
  .testTarget(name: "AlertShotTextTests", dependencies: ["AlertShotText", "AlertShotTestSupport"]),
]

// Codecs: still and animated image files.
let codecs: [Target] = [
  system("PNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
  system("TurboJPEG", pkgConfig: "libturbojpeg", apt: "libturbojpeg0-dev", brew: "jpeg-turbo"),
  system("LCMS", pkgConfig: "lcms2", apt: "liblcms2-dev", brew: "little-cms2"),
  system("ISAL", pkgConfig: "libisal", apt: "libisal-dev", brew: "isa-l"),
  system("Deflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
  .target(name: "AlertShotPNGShim", dependencies: ["AlertShotCPNG"]),
  .target(
    name: "AlertShotCodecs",
    dependencies: [
      "AlertShotCore", "AlertShotPNGShim", "AlertShotCTurboJPEG", "AlertShotCLCMS",
      "AlertShotCISAL", "AlertShotCDeflate",
    ], swiftSettings: alwaysOptimised),
  system("GIF", pkgConfig: nil, apt: "libgif-dev", brew: "giflib"),
  system("WebP", pkgConfig: "libwebp", apt: "libwebp-dev", brew: "webp"),
  .target(
    name: "AlertShotMovies", dependencies: ["AlertShotCodecs", "AlertShotCGIF", "AlertShotCWebP"],
    swiftSettings: alwaysOptimised),
  .testTarget(
    name: "AlertShotCodecsTests", dependencies: ["AlertShotCodecs", "AlertShotTestSupport"]),
  .testTarget(
    name: "AlertShotMoviesTests", dependencies: ["AlertShotMovies", "AlertShotTestSupport"]),
]

// Documents: YAML, JSON and string catalogues.
let documents: [Target] = [
  system("YAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
  .target(
    name: "AlertShotDocuments", dependencies: ["AlertShotCore", "AlertShotCYAML"],
    swiftSettings: alwaysOptimised),
  .target(
    name: "AlertShotStrings",
    dependencies: ["AlertShotCore", "AlertShotDocuments", "AlertShotUnicode"],
    swiftSettings: alwaysOptimised),
  .target(name: "AlertShotArguments", dependencies: ["AlertShotCore"]),
  .testTarget(
    name: "AlertShotDocumentsTests", dependencies: ["AlertShotDocuments", "AlertShotTestSupport"]),
  .testTarget(
    name: "AlertShotStringsTests", dependencies: ["AlertShotStrings", "AlertShotTestSupport"]),
  .testTarget(
    name: "AlertShotArgumentsTests", dependencies: ["AlertShotArguments", "AlertShotTestSupport"]),
]

// Goldens: comparison, snapshot folders and their HTML pages.
let goldens: [Target] = [
  .target(
    name: "AlertShotGoldens", dependencies: ["AlertShotCore", "AlertShotCodecs"],
    swiftSettings: alwaysOptimised),
  .target(name: "AlertShotPageAssets", exclude: ["Web"]),
  .target(name: "AlertShotPages", dependencies: ["AlertShotGoldens", "AlertShotPageAssets"]),
  .target(name: "AlertShotSnapshots", dependencies: ["AlertShotGoldens", "AlertShotSpec"]),
  .target(name: "AlertShotTesting", dependencies: ["AlertShotSnapshots"]),
  .testTarget(
    name: "AlertShotGoldensTests", dependencies: ["AlertShotGoldens", "AlertShotTestSupport"]),
  .testTarget(
    name: "AlertShotSnapshotTests",
    dependencies: ["AlertShotTesting", "AlertShotCommand", "AlertShotTestSupport"],
    exclude: ["__Snapshots__"]),
  .testTarget(
    name: "AlertShotPagesTests", dependencies: ["AlertShotPages", "AlertShotTestSupport"]),
]

// Drawing: motion, layout and painting, and the ways in to them.
let drawing: [Target] = [
  system("Cairo", pkgConfig: "cairo", apt: "libcairo2-dev", brew: "cairo"),
  .target(name: "AlertShotMotion", dependencies: ["AlertShotCore"]),
  // A module of its own, because a debug build inlines across modules but not across files.
  .target(
    name: "AlertShotPixel", dependencies: ["AlertShotGeometry"], swiftSettings: alwaysOptimised),
  .target(
    name: "AlertShotRaster", dependencies: ["AlertShotCore", "AlertShotPixel"],
    swiftSettings: alwaysOptimised),
  .target(
    name: "AlertShotCairo", dependencies: ["AlertShotCCairo", "AlertShotRaster"],
    swiftSettings: alwaysOptimised),
  .target(
    name: "AlertShotKit",
    dependencies: [
      "AlertShotCairo", "AlertShotCodecs", "AlertShotMotion", "AlertShotStrings", "AlertShotText",
    ], swiftSettings: alwaysOptimised),
  .testTarget(
    name: "AlertShotPaintingTests", dependencies: ["AlertShotKit", "AlertShotTestSupport"]),
  .target(name: "AlertShotSpec", dependencies: ["AlertShotKit", "AlertShotDocuments"]),
  .executableTarget(
    name: "AlertShotBaseline", dependencies: ["AlertShotSpec"], path: "Benchmarks/Baseline"),
  .systemLibrary(name: "AlertShotCMalloc", path: "Sources/SystemLibraries/Malloc"),
  .executableTarget(
    name: "AlertShotCommand",
    dependencies: [
      "AlertShotCMalloc", "AlertShotSpec", "AlertShotArguments", "AlertShotGoldens",
      "AlertShotMovies", "AlertShotPages", "AlertShotSnapshots",
    ]),
  .testTarget(
    name: "AlertShotMotionTests", dependencies: ["AlertShotMotion", "AlertShotTestSupport"]),
  .testTarget(name: "AlertShotKitTests", dependencies: ["AlertShotKit", "AlertShotTestSupport"]),
  .testTarget(name: "AlertShotSpecTests", dependencies: ["AlertShotSpec", "AlertShotTestSupport"]),
  .testTarget(
    name: "AlertShotCommandTests", dependencies: ["AlertShotCommand", "AlertShotTestSupport"]),
]

// Builds only with libFuzzer's instrumentation; Tests/Fuzz/run sets it up.
let fuzzing: [Target] =
  Context.environment["ALERTSHOT_FUZZ"] == nil
  ? []
  : [
    .executableTarget(
      name: "AlertShotFuzz",
      dependencies: ["AlertShotSpec", "AlertShotArguments", "AlertShotGoldens"],
      path: "Tests/Fuzz", exclude: ["run"])
  ]

let package = Package(
  name: "AlertShot",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "alertshot", targets: ["AlertShotCommand"]),
    .library(name: "AlertShotKit", targets: ["AlertShotKit", "AlertShotSpec"]),
    .library(name: "AlertShotTesting", targets: ["AlertShotTesting"]),
  ],
  targets: foundations + text + codecs + documents + goldens + drawing + fuzzing,
  swiftLanguageModes: [.v6]
)
