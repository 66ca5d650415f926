// swift-tools-version: 6.2

import PackageDescription

/// `Core` and `Base/Core` both name the module `AlertShotCore`.
func module(_ path: String) -> String { "AlertShot" + (path.split(separator: "/").last ?? "") }

func modules(_ names: [String]) -> [Target.Dependency] { names.map { .target(name: module($0)) } }

/// The target in `Sources/path`.
func target(_ path: String, uses names: [String] = [], exclude: [String] = []) -> Target {
  .target(
    name: module(path), dependencies: modules(names), path: "Sources/" + path, exclude: exclude)
}

/// Users run their tests in debug builds, where unoptimised pixel loops are about 20 times slower.
/// Every target that an assertion spends its time in is one of these.
func optimised(_ path: String, uses names: [String]) -> Target {
  let target = target(path, uses: names)
  target.swiftSettings = [.unsafeFlags(["-O"])]
  return target
}

/// The tests in `Tests/AlertShot<name>Tests`.
func tests(_ name: String, of names: [String]? = nil, exclude: [String] = []) -> Target {
  .testTarget(
    name: module(name + "Tests"), dependencies: modules((names ?? [name]) + ["TestSupport"]),
    exclude: exclude)
}

/// A C library from the system, as the module `AlertShotC<name>`.
func system(_ name: String, pkgConfig: String?, apt: String..., brew: String) -> Target {
  .systemLibrary(
    name: module("C" + name), path: "Sources/Base/SystemLibraries/" + name, pkgConfig: pkgConfig,
    providers: [.apt(apt), .brew([brew])])
}

let libraries: [Target] = [
  system("Cairo", pkgConfig: "cairo", apt: "libcairo2-dev", brew: "cairo"),
  system(
    "CMark", pkgConfig: "libcmark-gfm", apt: "libcmark-gfm-dev", "libcmark-gfm-extensions-dev",
    brew: "cmark-gfm"),
  system("Deflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
  system("FreeType", pkgConfig: "freetype2", apt: "libfreetype-dev", brew: "freetype"),
  system("HarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
  system("ICU", pkgConfig: "icu-i18n", apt: "libicu-dev", brew: "icu4c"),
  system("ISAL", pkgConfig: "libisal", apt: "libisal-dev", brew: "isa-l"),
  system("LCMS", pkgConfig: "lcms2", apt: "liblcms2-dev", brew: "little-cms2"),
  system("PNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
  system("TurboJPEG", pkgConfig: "libturbojpeg", apt: "libturbojpeg0-dev", brew: "jpeg-turbo"),
  system("WebP", pkgConfig: "libwebp", apt: "libwebp-dev", brew: "webp"),
  system("YAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
  system("Zlib", pkgConfig: nil, apt: "zlib1g-dev", brew: "zlib"),
  .systemLibrary(name: module("CMalloc"), path: "Sources/Base/SystemLibraries/Malloc"),
]

let base: [Target] = [
  optimised("Base/LibC", uses: []),
  optimised("Base/Geometry", uses: []),
  target("Base/ICUBridge", uses: ["CICU"]),
  target("Base/Unicode", uses: ["ICUBridge"]),
  optimised("Base/Core", uses: ["LibC", "Geometry", "Unicode"]),
  tests("LibC"),
  tests("Unicode"),
]

let model: [Target] = [
  target("Model/Motion", uses: ["Core"]),
  optimised(
    "Model/Model",
    uses: [
      "Codecs", "Core", "Documents", "Geometry", "LibC", "Markdown", "Motion", "Strings", "Text",
    ]),
  tests("Motion"),
]

let input: [Target] = [
  optimised("Input/Documents", uses: ["Core", "CYAML"]),
  optimised("Input/Markdown", uses: ["Core", "CCMark"]),
  target("Input/Words", exclude: ["SystemWords.txt"]),
  optimised("Input/Strings", uses: ["Core", "Documents", "LibC", "Markdown", "Unicode", "Words"]),
  optimised("Input/Scan", uses: ["Core", "Documents", "LibC", "Markdown", "Strings"]),
  tests("Documents"),
  tests("Markdown"),
  tests("Strings"),
  tests("Scan"),

  target("Input/Spec", uses: ["Kit", "Documents", "Scan"]),
  tests("Spec"),
]

let layout: [Target] = [
  target("Layout/Fonts"),
  optimised(
    "Layout/Text", uses: ["Core", "Geometry", "Unicode", "Fonts", "CHarfBuzz", "CFreeType"]),
  optimised("Layout/Layout", uses: ["Markdown", "Model", "Text", "Unicode"]),
  tests("Text"),
]

let paint: [Target] = [
  // A module of its own, because a debug build inlines across modules but not across files.
  optimised("Paint/Pixel", uses: ["Geometry"]),
  optimised("Paint/Raster", uses: ["Core", "Pixel"]),
  optimised("Paint/Cairo", uses: ["CCairo", "Raster"]),
  optimised("Paint/Paint", uses: ["Cairo", "Codecs", "Layout", "Raster", "Text"]),
  tests("Painting", of: ["Kit"]),
]

let output: [Target] = [
  target("Output/PNGShim", uses: ["CPNG"]),
  optimised(
    "Output/Codecs",
    uses: ["Core", "Documents", "PNGShim", "CTurboJPEG", "CLCMS", "CISAL", "CDeflate", "CZlib"]),
  optimised("Output/MovieCodecs", uses: ["Codecs", "Core", "Geometry", "Pixel", "CWebP"]),
  optimised("Output/Goldens", uses: ["Codecs", "Core", "Documents", "Geometry"]),
  target("Output/PageAssets", exclude: ["Web"]),
  target("Output/Pages", uses: ["Goldens", "PageAssets"]),
  tests("Codecs"),
  tests("Movies", of: ["MovieCodecs"]),
  tests("Goldens"),
  tests("Pages"),
]

let api: [Target] = [
  optimised("API/Kit", uses: ["Codecs", "Goldens", "Layout", "Model", "Paint", "Raster"]),
  target("API/Movies", uses: ["Kit", "MovieCodecs"]),
  target("API/Snapshots", uses: ["Spec"]),
  target("API/Testing", uses: ["Snapshots"]),
  target("API/Runs", uses: ["Documents", "MovieCodecs", "Movies", "Pages", "Snapshots", "Spec"]),
  tests("Kit", of: ["Kit", "Movies"]),
  tests("Snapshot", of: ["Testing", "Command"], exclude: ["__Snapshots__"]),
]

let command: [Target] = [
  target("Command/Arguments", uses: ["Core"]),
  .executableTarget(
    name: module("Command"), dependencies: modules(["Arguments", "CMalloc", "Runs", "Scan"]),
    path: "Sources/Command/Command"),
  .plugin(
    name: module("Plugin"),
    capability: .command(
      intent: .custom(verb: "alertshot", description: "Scans, draws, lints and tests iOS alerts")),
    path: "Sources/Command/Plugin"),
  tests("Arguments"),
  tests("Command"),
]

let tools: [Target] = [
  .target(
    name: module("TestSupport"), dependencies: modules(["Core"]), path: "Tests/Support",
    swiftSettings: [.unsafeFlags(["-O"])]),
  .executableTarget(
    name: module("Baseline"), dependencies: modules(["CPNG", "Spec"]), path: "Benchmarks/Baseline"),
]

// Builds only with libFuzzer's instrumentation; Tests/Fuzz/run sets it up.
let fuzzing: [Target] =
  Context.environment["ALERTSHOT_FUZZ"] == nil
  ? []
  : [
    .executableTarget(
      name: module("Fuzz"), dependencies: modules(["Spec", "Arguments", "Goldens", "Scan"]),
      path: "Tests/Fuzz", exclude: ["run"])
  ]

/// SwiftPM recompiles a module only when one that it names has changed. A type further down may
/// have changed its size too, and the stale code would crash. So each names all that it rests on.
func namingIndirectDependencies(_ groups: [Target]...) -> [Target] {
  let targets = Array(groups.joined())
  func direct(_ name: String) -> [String] {
    targets.filter { $0.name == name }.flatMap(\.dependencies).compactMap {
      if case .targetItem(let name, _) = $0 { name } else { nil }
    }
  }
  for target in targets {
    var names = direct(target.name)
    var next = 0
    while next < names.count {
      names += direct(names[next]).filter { !names.contains($0) }
      next += 1
    }
    target.dependencies = names.map { .target(name: $0) }
  }
  return targets
}

let package = Package(
  name: "AlertShot",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "alertshot", targets: ["AlertShotCommand"]),
    .library(name: "AlertShotKit", targets: ["AlertShotKit", "AlertShotSpec"]),
    .library(name: "AlertShotMovies", targets: ["AlertShotMovies"]),
    .library(name: "AlertShotTesting", targets: ["AlertShotTesting"]),
    .plugin(name: "AlertShotPlugin", targets: ["AlertShotPlugin"]),
  ],
  targets: namingIndirectDependencies(
    libraries, base, model, input, layout, paint, output, api, command, tools, fuzzing),
  swiftLanguageModes: [.v6]
)
