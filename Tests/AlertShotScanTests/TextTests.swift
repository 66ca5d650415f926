import Testing

@testable import AlertShotScan

@Suite struct TextTests {
  @Test(arguments: [
    (#""Plain""#, "Plain"),
    (#""a\n\"b\" \u{E9} \\""#, "a\n\"b\" é \\"),
    (##"#"raw \n "q" \#(1)"#"##, #"raw \n "q" 1"#),
    ("\"\"\"\n    one \\\n    two\n      three\n    \"\"\"", "one two\n  three"),
    (#""a" + "b" + "\("c")""#, "abc"),
    (#""Hello, \(user.name)!""#, "Hello, ?!"),
    (#""\(names["a)"] /* ) */) left""#, "? left"),
    (#"["a", nil, "b"].compactMap { $0 }.joined(separator: "-")"#, "a-b"),
    (#"String(format: "%d of %@", count, "ten")"#, "? of ten"),
    (#"NSLocalizedString("k", comment: "c")"#, "<k>"),
    (#"NSLocalizedString("k", tableName: "T", bundle: .main, value: "V", comment: "")"#, "<T/k>"),
    (#"Bundle.main.localizedString(forKey: "k", value: nil, table: "T")"#, "<T/k>"),
    (#"String(localized: "k", table: "T")"#, "<T/k>"),
    (#"String(localized: "Hi \(name)")"#, "<Hi %@>(?)"),
    (#"String(localized: "k", defaultValue: "Hi \(name)")"#, "<k>(?)"),
    (#"String(localized: LocalizedStringResource("k"))"#, "<k>"),
    (
      #"String.localizedStringWithFormat(NSLocalizedString("%d left", comment: ""), 2)"#,
      "<%d left>(2)"
    ),
    (#"NSLocalizedString("k", comment: "").uppercased()"#, "~<k>"),
    (#"NSLocalizedString("error.\(code)", comment: "")"#, "?"),
    (#""k".localized()"#, "<k>"),
    ("error.localizedDescription", "?"),
    (#"Locale.current.localizedString(forLanguageCode: "de")"#, "?"),
  ])
  func anExpressionGivesItsText(expression: String, text: String) throws {
    #expect(try App(swift: showing(expression)).titles == [text])
  }

  @Test(arguments: [
    ("title", #"let title = "Global""#, "Global"),
    (
      "Words.Menu.title",
      #"enum Words { enum Menu { static let title = "A" }; static let title = "B" }"#, "A"
    ),
    ("W.title", #"typealias W = Words; enum Words { static var title: String { "A" } }"#, "A"),
    (
      #""k".t"#, #"extension String { var t: String { NSLocalizedString(self, comment: "") } }"#,
      "<k>"
    ),
    (
      "Key.save.text",
      #"enum Key: String { case save = "k"; var text: String { NSLocalizedString(rawValue, comment: "") } }"#,
      "<k>"
    ),
    (
      #"greet(to: "A")"#,
      #"func greet(_ hi: String = "Hi", to name: String) -> String { hi + " " + name }"#, "Hi A"
    ),
    (
      "Store.shared.title",
      #"class Store { static let shared = Store(); var title: String { "A" } }"#, "A"
    ),
    (
      #"Item(name: "A").label"#,
      #"struct Item { let name: String; var label: String { name + "!" } }"#, "A!"
    ),
    (
      "Item.usual.name", #"struct Item { let name: String; static var usual = Item(name: "A") }"#,
      "A"
    ),
    ("Form().yes", #"class Form { var yes = String(localized: "k") }"#, "<k>"),
    (
      #"text(3)"#,
      #"func text(_ e: Problem) -> String { "A" }; func text(count: Int) -> String { "B" }"#, "A"
    ),
    (
      #"text("x")"#,
      #"struct P {}; func text(_ p: P) -> String { "A" }; func text(_ s: String) -> String { s }"#,
      "x"
    ),
  ])
  func aNameIsFollowedIntoAnotherFile(expression: String, declarations: String, text: String) throws
  {
    #expect(try App(["A.swift": showing(expression), "B.swift": declarations]).titles == [text])
  }

  @Test func anAlertWithNothingToShowIsOnlyListed() throws {
    let app = try App(swift: showing(#""""#))
    #expect(app.alerts == [])
    #expect(app.findings == ["A.swift:3 unresolved-alert"])
  }

  @Test func aPrivateNameIsTheFilesOwn() throws {
    let app = try App([
      "A.swift": #"private let title = "Theirs""#,
      "B.swift": showing("title") + #"private let title = "Ours""#,
    ])
    #expect(app.titles == ["Ours"])
  }

  @Test func generatedAccessorsFollowFromTheirSource() throws {
    let generated = """
      enum L10n {
        static func left(_ p1: Int) -> String { L10n.tr("Shop", "items.left", p1, fallback: "%d left") }
        private static func tr(_ table: String, _ key: String, _ args: CVarArg..., fallback value: String) -> String {
          let format = Token.bundle.localizedString(forKey: key, value: value, table: table)
          return String(format: format, locale: Locale.current, arguments: args)
        }
      }
      """
    #expect(try App(swift: showing("L10n.left(5)") + generated).titles == ["<Shop/items.left>(5)"])
  }

  @Test(arguments: [
    "String(localized: .signOutTitle)", "R.string.localizable.signOut_title()",
    "L10n.SignOut.title",
  ])
  func anAccessorThatIsNotInTheSourceIsKnownByItsName(expression: String) throws {
    let app = try App(swift: showing(expression), strings: #""signOut.title" = "Sign out?";"#)
    #expect(app.titles == ["<signOut.title>"])
  }

  @Test func aFrameworksPropertyIsNoAccessor() throws {
    #expect(try App(swift: showing("UIDevice.name"), strings: #""name" = "Name";"#).titles == ["?"])
  }

  @Test(arguments: [
    #"guard let bundle = chosenBundle else { return key }; return bundle.localizedString(forKey: key, value: nil, table: nil)"#,
    #"if let own = overrides.text(for: key) { return own }; return NSLocalizedString(key, comment: "")"#,
  ])
  func aHelpersFallbackIsNoOtherText(body: String) throws {
    let source = showing(#"t("k")"#) + "func t(_ key: String) -> String { \(body) }"
    #expect(try App(swift: source, strings: #""k" = "K";"#).titles == ["<k>"])
  }

  @Test func anInterpolatedKeyIsMatchedByItsWords() throws {
    let app = try App(
      swift: showing(#"String(localized: "\(a) of \(b)")"#),
      strings: #""%lld of %@" = "%1$lld/%2$@";"#)
    #expect(app.titles == ["<%lld of %@>(?, ?)"])
    #expect(app.scan.forms.first?.form.title?.words == "3/Example")
  }
}
