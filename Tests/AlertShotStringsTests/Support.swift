import AlertShotTestSupport

@testable import AlertShotLint
@testable import AlertShotStrings

/// A catalogue, and the folder that keeps its files alive.
struct Fixture {
  let folder: TemporaryFolder
  let catalog: StringCatalog
  let files = FileSource()

  init(
    bytes files: [String: [UInt8]], path: String = "", table: String? = nil,
    sourceLanguage: String? = nil
  ) throws {
    folder = try TemporaryFolder()
    for (name, bytes) in files { try folder.write(name, bytes: bytes) }
    let read = try CatalogueCache(files: self.files).folder(at: folder[path])
    catalog = try StringCatalog(
      Catalogue([Catalogue.Part(read, table: table, sourceLanguage: sourceLanguage, format: .plain)]
      ))
  }

  init(_ files: [String: String], path: String = "", table: String? = nil) throws {
    try self.init(bytes: files.mapValues { Array($0.utf8) }, path: path, table: table)
  }

  /// One `Localizable.strings` for each folder name.
  init(tables: [String: String]) throws {
    try self.init(
      Dictionary(uniqueKeysWithValues: tables.map { ("\($0).lproj/Localizable.strings", $1) }))
  }

  /// An `.xcstrings` file with the members of `strings`.
  init(xcstrings strings: String) throws {
    try self.init(["A.xcstrings": #"{"sourceLanguage": "en", "strings": {\#(strings)}}"#])
  }

  /// The text, followed by the rule of each diagnostic in brackets.
  func text(
    _ arguments: [String] = [], key: String = "k", in locale: String = "en",
    on device: String = "iphone"
  ) throws -> String {
    try catalog.contents.text(
      for: TextQuery(key: key, arguments: arguments), locale: locale, device: device
    ).outline
  }

  func find(_ query: TextQuery = TextQuery(key: "k"), in locale: String = "en") throws -> FoundText
  {
    try catalog.contents.text(for: query, locale: locale, device: "iphone")
  }

  /// What `lint` finds in the catalogue alone, as `locale key rule`.
  func lint() throws -> [String] {
    try CatalogueLint.tables(at: folder.path, cache: CatalogueCache()).flatMap { result in
      let lint = try result.get()
      return try lint.findings(in: lint.locales, jobs: 1).map {
        "\($0.locale ?? "-") \($0.diagnostic.key ?? "-") \($0.diagnostic.rule)"
      }
    }
  }
}

extension FoundText {
  var diagnostics: [Diagnostic] { LintRules.all.flatMap { $0.findings(in: translation) } }
  /// The text, followed by the rule of each diagnostic in brackets.
  var outline: String { text + diagnostics.map { " [\($0.rule)]" }.joined() }
}

func unit(_ text: String, state: String = "translated") -> String {
  #"{"stringUnit": {"state": "\#(state)", "value": "\#(text)"}}"#
}

/// `forms` are JSON.
func varied(_ kind: String, _ forms: [String: String]) -> String {
  #"{"variations": {"\#(kind)": {\#(forms.map { "\"\($0)\": \($1)" }.joined(separator: ", "))}}}"#
}

func plural(_ forms: [String: String]) -> String { varied("plural", forms.mapValues { unit($0) }) }

/// `localisations` are JSON.
func entry(_ localisations: [String: String], key: String = "k") -> String {
  #""\#(key)": {"localizations": {\#(localisations.map { "\"\($0)\": \($1)" }.joined(separator: ", "))}}"#
}

/// The error as it is printed.
func failure(_ work: () throws -> Any) -> String {
  do {
    return "no error: \(try work())"
  } catch {
    return "\(error)"
  }
}
