import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotScan

/// Programs are compiled by `swiftc` against stand-ins for UIKit and SwiftUI, and run. The scan, which
/// sees the programs and not the stand-ins, must find the words that they print.
@Suite struct OracleTests {
  private static let oracle = URL(filePath: #filePath).deletingLastPathComponent().appending(
    path: "Oracle")

  private static func files(in folder: String) throws -> [URL] {
    try FileManager.default.contentsOfDirectory(
      at: oracle.appending(path: folder), includingPropertiesForKeys: nil)
  }

  @Test func theScanFindsWhatTheCompiledProgramsShow() throws {
    var programs = ["Prelude.swift": RandomProgram.prelude]
    for file in try Self.files(in: "Programs") {
      programs[file.lastPathComponent] = try String(contentsOf: file, encoding: .utf8)
    }
    for seed in 1...24 as ClosedRange<UInt64> {
      var program = RandomProgram(seed: seed)
      programs["Random\(seed).swift"] = program.function(named: "random\(seed)")
    }
    let app = try App(programs)
    let names = programs.keys.filter { !["Prelude.swift", "Show.swift"].contains($0) }.sorted()
    let printed = try run(names, in: app.folder, sources: programs.keys.map { app.folder[$0] })
    #expect(printed.keys.sorted() == names)
    for name in names {
      let found = app.scan.forms.filter { $0.location.file == name }.map(\.form).map { form in
        let buttons = form.buttons.map {
          $0.title.words + ($0.role == .default ? "" : ":\($0.role)")
        }
        return [
          form.title?.words ?? "-", form.message?.words ?? "-", buttons.joined(separator: ", "),
        ]
        .joined(separator: " | ").replacing("\n", with: "\\n")
      }
      #expect(found == printed[name], "\(name)")
    }
  }

  /// The lines that each file's function prints.
  private func run(_ names: [String], in app: TemporaryFolder, sources: [String]) throws -> [String:
    [String]]
  {
    let folder = try TemporaryFolder()
    let calls = names.map {
      "print(\"# \($0)\"); \($0.prefix(1).lowercased() + $0.dropFirst().dropLast(6))()\n"
    }
    let main = try folder.write("main.swift", calls.joined())
    let standIns = try Self.files(in: "StandIns").map(\.path)
    let built = try Subprocess(
      ["swiftc", "-wmo", "-suppress-warnings", "-o", folder["oracle"], main] + standIns + sources)
    try #require(built.status == 0, "\(built.errors)")
    var printed: [String: [String]] = [:]
    var name = ""
    for line in try Subprocess([folder["oracle"]]).output.split(separator: "\n") {
      if line.hasPrefix("# ") {
        name = String(line.dropFirst(2))
      } else {
        printed[name, default: []].append(String(line))
      }
    }
    return printed
  }
}
