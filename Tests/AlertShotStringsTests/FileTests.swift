import AlertShotModel
import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotStrings

struct FileTests {
  static let strings = #"""
    /* A comment with "quotes"; */
    "k" = "Grüße \"A\"\n\UD83D\UDE1D\U00e9\101 // \\"; // more
    bare.key = word;
    "alone";
    "twice" = "first"; "twice" = 'second';
    """#
  static let expected = [
    "k": "Grüße \"A\"\n😝éA // \\", "bare.key": "word", "alone": "alone", "twice": "second",
  ]

  /// A property list as Foundation writes it.
  static func list(_ value: Any, _ format: PropertyListSerialization.PropertyListFormat) throws
    -> [UInt8]
  {
    Array(try PropertyListSerialization.data(fromPropertyList: value, format: format, options: 0))
  }

  static func rule(_ forms: [String: String]) -> [String: String] {
    forms.merging([
      "NSStringFormatSpecTypeKey": "NSStringPluralRuleType", "NSStringFormatValueTypeKey": "d",
    ]) { $1 }
  }

  static var stringsdict: [String: Any] {
    [
      "k": [
        "NSStringLocalizedFormatKey": "%@: %#@files@",
        "files": rule(["one": "a file <&> %#@folders@", "other": "%d files in %#@folders@"]),
        "folders": rule(["one": "one folder", "other": "%d földers"]),
      ] as [String: Any],
      "tap": ["NSStringDeviceSpecificRuleType": ["ipad": "Pad", "other": "Other"]],
      "wide": ["NSStringVariableWidthRuleType": ["1": "Hi", "20": "Hello", "50": "Greetings"]],
    ]
  }

  @Test func everyEncodingLoadsInOneBundle() throws {
    var files = [try Self.list(Self.expected, .xml), try Self.list(Self.expected, .binary)]
    for encoding in [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian] {
      for mark in ["", "\u{FEFF}"] {
        files.append(Array(try #require((mark + Self.strings).data(using: encoding))))
      }
    }
    let locales = ["da", "de", "en", "es", "fi", "fr", "it", "ja"]
    let names = locales.map { "\($0).lproj/Localizable.strings" }
    let fixture = try Fixture(bytes: Dictionary(uniqueKeysWithValues: zip(names, files)))
    #expect(fixture.catalog.locales == locales)
    for locale in locales {
      for (key, text) in Self.expected { #expect(try fixture.text(key: key, in: locale) == text) }
    }
    #expect(names.allSatisfy { fixture.files.isInput(fixture.folder[$0]) })
  }

  @Test(arguments: [PropertyListSerialization.PropertyListFormat.xml, .binary])
  func stringsdictWinsOverStrings(format: PropertyListSerialization.PropertyListFormat) throws {
    let fixture = try Fixture(bytes: [
      "en.lproj/A.strings": Array("k = lost;".utf8),
      "en.lproj/A.stringsdict": try Self.list(Self.stringsdict, format),
    ])
    #expect(try fixture.text(["A", "1", "3"]) == "A: a file <&> 3 földers")
    #expect(try fixture.text(["A", "2", "1"]) == "A: 2 files in one folder")
    #expect(
      try [fixture.text(key: "tap"), fixture.text(key: "tap", on: "ipad")] == ["Other", "Pad"])
    #expect(try fixture.text(key: "wide") == "Hello")
    #expect(try fixture.text(key: "wide", on: "ipad") == "Greetings")
  }

  @Test func pathsAndTables() throws {
    let files = [
      "de.lproj/A.strings": "k = a;", "de.lproj/B.strings": "k = b;",
      "fr.lproj/A.strings": "k = c;",
      "de.lproj/._A.strings": "\0", "x/Localizable.strings": "k = d;", "x/B.strings": "k = e;",
    ]
    #expect(try Fixture(files, table: "A").catalog.locales == ["de", "fr"])
    #expect(try Fixture(files, path: "de.lproj", table: "B.strings").text(in: "de") == "b")
    #expect(try Fixture(files, path: "fr.lproj/A.strings").text(in: "fr") == "c")
    #expect(try Fixture(files, path: "x").text() == "d")
    #expect(failure { try Fixture(files).text(key: "z") }.hasSuffix("set 'table' to one of: A, B"))
    #expect(
      failure { try Fixture(files, path: "x", table: "Localisable") }.hasSuffix("'Localizable'?"))
    #expect(failure { try Fixture(files, path: "y") }.contains("no such file"))
    #expect(failure { try Fixture(["a.txt": ""]) }.contains("no .xcstrings file"))
  }

  @Test(arguments: [
    ("strings", "a = b;\n\"c\" = \"d\"\n\"e\" = \"f\";", "2:10", "';' is missing"),
    ("strings", "a = b;\n\"c\" = \"d;\n", "2:7", "never closed"),
    ("strings", "a = b;\nc = “d”;", "2:5", "straight double quotes"),
    ("strings", "b = b;\n<<<<<<< HEAD\na = b;", "2:1", "merge"),
    ("strings", "a = b;\nc == d;", "2:4", "remove it"),
    ("strings", "a = b;\nc =\u{A0}d;", "2:4", "U+00A0"),
    ("stringsdict", "<dict><key>a</key>\n<string><!-- b --></string></dict>", "2:9", "comment"),
    ("stringsdict", "<plist><dict>\n<key>a</key><string>&</string>", "2:21", "&amp;"),
    ("stringsdict", "<plist><dict>\n<key>a</key><string>b</string>\n", "3:1", "<dict> of line 1"),
    ("stringsdict", "<plist><dict><key>a</key>\n<dict/></dict></plist>", "2", "has no text"),
    ("stringsdict", "<plist>\n<array/></plist>", "2", "dictionary"),
    ("xcstrings", "{\"strings\": {\n\"a\" {}}}", "2:5", "':'"),
    ("xcstrings", "{}", "1:1", "not a string catalogue"),
    ("xcstrings", "{\"sourceLanguage\": \"en\",\n\"strings\": []}", "2:12", "dictionary"),
  ])
  func brokenFiles(suffix: String, text: String, place: String, words: String) {
    let message = failure {
      let found = try Fixture(["de.lproj/A.\(suffix)": text]).find(TextQuery(key: "a"))
      return found.diagnostics.map {
        "\($0.location?.description ?? ""): \($0.severity): \($0.message)"
      }.joined()
    }
    #expect(message.contains("A.\(suffix):\(place): error: "))
    #expect(message.contains(words))
  }

  @Test func aLargeBrokenTableIsReportedWhenItIsUsed() throws {
    let large = String(repeating: "a = b;\n", count: 5000) + "oops"
    let fixture = try Fixture(tables: ["en": "k = a;", "de": large])
    #expect(try fixture.text() == "a")
    #expect(try fixture.find(in: "de").diagnostics.map(\.location?.line) == [5001])
  }

  @Test func aCatalogueWithNothingReadableIsRefusedAtOnce() throws {
    let folder = try TemporaryFolder()
    try folder.write("de.lproj/A.strings", "a = b")
    #expect(failure { try StringCatalog(path: folder.path) }.contains("A.strings:1:6: error: "))
    try folder.write("fr.lproj/A.strings", "a = b;")
    #expect(try StringCatalog(path: folder.path).locales == ["de", "fr"])
  }

  @Test(arguments: ["a={", "<dict><key>a</key>", "(", "<array>"])
  func deepNestingIsRefused(level: String) {
    let head = ["(": "a=", "<array>": "<plist>"][level] ?? ""
    let bytes = Array((head + String(repeating: level, count: 50000)).utf8)
    #expect(failure { try PropertyList.parse(bytes, file: "f") }.contains("limit of 32 levels"))
  }

  /// A binary list of arrays, each of which holds the next one `width` times.
  @Test(arguments: [(30, 2, "limit of 2,000,000 nodes"), (60, 1, "limit of 32 levels")])
  func sharedObjectsCountAsWhatTheyStandFor(depth: Int, width: Int, words: String) {
    var bytes = Array("bplist00".utf8)
    var offsets: [UInt8] = []
    for level in 0...depth {
      offsets.append(UInt8(bytes.count))
      let count = level == depth ? 0 : width
      bytes += [0xA0 + UInt8(count)] + repeatElement(UInt8(level + 1), count: count)
    }
    let fields = [depth + 1, 0, bytes.count].flatMap {
      [UInt8](repeating: 0, count: 7) + [UInt8($0)]
    }
    bytes += offsets + [0, 0, 0, 0, 0, 0, 1, 1] + fields
    #expect(failure { try PropertyList.parse(bytes, file: "f") }.contains(words))
  }

  @Test func aCountThatOverflowsIsDamage() {
    let dictionary: [UInt8] = [0xDF, 0x13, 0x7F] + repeatElement(0xFF, count: 7)
    let fields = [1, 0, 18].flatMap { [UInt8](repeating: 0, count: 7) + [$0] }
    let bytes = Array("bplist00".utf8) + dictionary + [8, 0, 0, 0, 0, 0, 0, 1, 1] + fields
    #expect(failure { try PropertyList.parse(bytes, file: "f") }.contains("damaged"))
  }

  @Test func damagedFilesGiveTextsOrAPlacedError() throws {
    let fragments = [
      "\"", "\\", "\\U", ";", "=", "{", "}", "/*", "<", "</", "<dict>", "&#", "%", "[]",
    ]
    let json =
      #"{"sourceLanguage": "en", "strings": {\#(entry(["ru": MessageTests.substituted]))}}"#
    let samples = [
      Array(Self.strings.utf8), try Self.list(Self.stringsdict, .xml),
      try Self.list(Self.stringsdict, .binary), Array(json.utf8),
    ]
    var random = SeededRandom(seed: 1)
    for round in 0..<12000 {
      let bytes = random.mutated(samples[round % 4], fragments: fragments)
      let result = failure {
        let table =
          round % 4 == 3
          ? try XCStringsFile.parse(bytes, file: "f", sourceLanguage: nil)["ru"]
          : try StringsFile.table(from: PropertyList.parse(bytes, file: "f"))
        return table.entries.values.map {
          Formatted(
            Template($0.message, device: "ipad"), arguments: ["1", "2"], count: 1, language: "ru",
            locale: nil)
        }.count
      }
      #expect(result.hasPrefix("no error") || result.hasPrefix("f:"), "\(bytes)")
    }
  }
}
