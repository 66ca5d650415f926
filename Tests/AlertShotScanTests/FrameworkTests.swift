import Testing

@testable import AlertShotScan

@Suite struct FrameworkTests {
  private func view(_ modifier: String, beside other: String = "") throws -> App {
    try App(swift: "struct V: View { var body: some View { List {}\n\(modifier) } }\n" + other)
  }

  @Test func uiKitGivesRolesFieldsAndThePreferredAction() throws {
    let app = try App(
      swift: """
        func ask() {
          let alert = UIAlertController(title: "T", message: nil, preferredStyle: UIAlertController.Style.alert)
          alert.message = "M"
          alert.addTextField { $0.placeholder = "Password"; $0.isSecureTextEntry = true }
          alert.addTextField()
          let go = UIAlertAction(title: "Go", style: .destructive) { _ in alert.title = "Later" }
          go.isEnabled = false
          [UIAlertAction(title: "No", style: .cancel), go].forEach { alert.addAction($0) }
          alert.preferredAction = go
        }
        """)
    let form = try #require(app.scan.forms.first?.form)
    #expect(app.alerts == ["T | M | No:cancel, Go:destructive"])
    #expect(form.buttons.map(\.isPreferred) == [false, true])
    #expect(form.buttons.map(\.isEnabled) == [true, false])
    #expect(form.fields.map(\.placeholder) == [.literal("Password"), nil])
    #expect(form.fields.map(\.isSecure) == [true, false])
    #expect(!form.isSheet)
  }

  @Test(arguments: [
    "for item in items { sheet.addAction(UIAlertAction(title: item.name, style: .default)) }",
    "sheet.addAction(.init(title: name, style: .default))",
    "sheet.addAction(.choice(name))", "sheet.add(name)", "fill(sheet)",
    "var all: [UIAlertAction] = []; all.append(.choice(name)); all.forEach(sheet.addAction)",
    "items.forEach({ item in sheet.addAction(.choice(item)) })",
    "func local() { sheet.addAction(.choice(name)) }; local()",
  ])
  func buttonsAreAddedInManyWays(statement: String) throws {
    let app = try App(
      swift: """
        func ask() {
          let sheet = UIAlertController(title: "T", message: nil, preferredStyle: .actionSheet)
          \(statement)
        }
        func fill(_ alert: UIAlertController) { alert.add(name) }
        extension UIAlertController { func add(_ title: String) { addAction(.choice(title)) } }
        extension UIAlertAction {
          static func choice(_ title: String) -> UIAlertAction { .init(title: title, style: .default) }
        }
        """)
    #expect(app.alerts == ["T | - | ?"])
    #expect(app.scan.forms.map(\.form.isSheet) == [true])
  }

  @Test func anExtensionOfAnotherTypeDoesNotHideApplesOwn() throws {
    let app = try App(
      swift: """
        extension UIControl { func addAction(_ action: Any) {} }
        extension NSAttributedString { convenience init(format: String, _ parts: Any...) { self.init() } }
        extension URL { func uppercased() -> String { "Wrong" } }
        func ask() {
          let alert = UIAlertController(title: String(format: "%@!", "T"), message: "M".uppercased(), preferredStyle: .alert)
          alert.addAction(UIAlertAction(title: "OK", style: .default))
        }
        """)
    #expect(app.alerts == ["T! | M | OK"])
  }

  @Test func objectiveCIsReadWithItsMacrosAndBlocks() throws {
    let app = try App([
      "Words.h": #"#define T(key) NSLocalizedStringFromTable(key, @"App", nil)"#,
      "A.m": """
      static NSString *const kTitle = @"Two " @"parts";
      @implementation A
      #pragma mark - Bob's
      - (void)load {
        __weak typeof(self) weakSelf = self;
        [client fetch:^(NSError *error) {
          if (!error) return;
          NSString *message = [NSString stringWithFormat:T(@"failed %@"), (NSString *)error.domain];
          self->_alert = [UIAlertController alertControllerWithTitle:kTitle message:message
                                                      preferredStyle:UIAlertControllerStyleActionSheet];
          [weakSelf.alert addAction:[UIAlertAction actionWithTitle:T(@"no") style:UIAlertActionStyleCancel handler:nil]];
        }];
      }
      @end
      """,
    ])
    #expect(app.alerts == ["Two parts | <App/failed %@>(?) | <App/no>:cancel"])
    #expect(app.lines == [9])
  }

  @Test(arguments: [
    (#".alert("T", isPresented: $a) {}"#, "<T> | - | [ok]"),
    (
      #".alert(Text(verbatim: "T"), isPresented: $a, actions: {}, message: { Text("M") })"#,
      "T | <M> | [ok]"
    ),
    (
      #".alert("T", isPresented: $a) { Button("D", role: .destructive) {} }"#,
      "<T> | - | <D>:destructive, [cancel]:cancel"
    ),
    (
      #".alert("T", isPresented: $a) { Button(role: .cancel) {} label: { Text("C") } }"#,
      "<T> | - | <C>:cancel"
    ),
    (#".alert("T", isPresented: $a) { Button(role: .cancel) {} }"#, "<T> | - | [cancel]:cancel"),
    (
      #".alert("T", isPresented: $a) { Button(action: go) { Label("L", systemImage: "x") }.tint(.red) }"#,
      "<T> | - | <L>"
    ),
    (
      #".alert("T", isPresented: $a, presenting: e) { _ in } message: { Text($0.reason) }"#,
      "<T> | ? | [ok]"
    ),
    (#".alert(isPresented: $a, error: e) {}"#, "? | - | [ok]"),
    (
      #".confirmationDialog("T", isPresented: $a) { ForEach(["A", "B"], id: \.self) { Button($0) {} } }"#,
      "- | - | A, B, [cancel]:cancel"
    ),
    (
      #".confirmationDialog("T", isPresented: $a, titleVisibility: .hidden) { Choices() }"#,
      "- | - | <A>, [cancel]:cancel"
    ),
    (
      #".alert(isPresented: $a) { Alert(title: Text("T"), primaryButton: .cancel(), secondaryButton: Alert.Button.destructive(Text("D")) {}) }"#,
      "<T> | - | [cancel]:cancel, <D>:destructive"
    ),
    (
      #".actionSheet(isPresented: $a) { ActionSheet(title: Text("T"), buttons: [.default(Text("A")), .cancel(Text("C"))]) }"#,
      "<T> | - | <A>, <C>:cancel"
    ),
  ])
  func swiftUIGivesWhatIOSShows(modifier: String, alert: String) throws {
    let choices = #"struct Choices: View { var body: some View { Button("A") {} } }"#
    #expect(try view(modifier, beside: choices).alerts == [alert])
  }

  @Test func onlyALiteralIsAKeyInSwiftUI() throws {
    let constants = #"let plain = "P"; let key: LocalizedStringKey = "K""#
    let app = try view(".alert(plain, isPresented: $a) { Button(key) {} }", beside: constants)
    #expect(app.alerts == ["P | - | <K>"])
  }

  @Test func theComposableArchitectureIsReadInEachSpelling() throws {
    let app = try App(
      swift: """
        struct State { var dialog: ConfirmationDialogState<Action>? }
        func reduce(state: inout State) {
          state.alert = AlertState { TextState("A") } actions: {
            ButtonState(role: .destructive, action: .go) { TextState("Go") }
          } message: { TextState("M") }
          state.dialog = .init(title: TextState("B"), titleVisibility: .visible, buttons: [.cancel(TextState("No"))])
        }
        extension AlertState where Action == Never { static let third = Self { TextState("C") } }
        """)
    #expect(
      app.alerts == [
        "<A> | <M> | <Go>:destructive, [cancel]:cancel", "<B> | - | <No>:cancel", "<C> | - | [ok]",
      ])
    #expect(app.scan.forms.map(\.form.isSheet) == [false, true, false])
  }

  @Test func anotherModulesAlertTypeDoesNotHideSwiftUIs() throws {
    let source = #"struct Alert { let code: Int }; func f() { Alert(title: Text("T")) }"#
    #expect(try App(swift: source).titles == ["<T>"])
  }

  @Test func whatIsOnlyNamedLikeAnAlertIsNone() throws {
    let app = try App(
      swift: """
        struct Alert { let title: String }
        enum Event { case alert(item: Int) }
        func f(event: Event) {
          _ = Alert(title: "Storm")
          logger.alert("Low")
          if case .alert(item: let n) = event {}
          // UIAlertController(title: "A", message: nil, preferredStyle: .alert)
          print("UIAlertController(title: nil)")
        }
        """)
    #expect(app.alerts == [])
    #expect(app.findings == [])
  }
}
