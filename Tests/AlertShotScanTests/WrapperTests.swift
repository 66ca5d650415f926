import Testing

@testable import AlertShotScan

@Suite struct WrapperTests {
  private let wrapper = """
    extension UIViewController {
      func tell(title: String = "Note", _ message: String, retry: Bool = false) {
        let alert = UIAlertController(title: title, message: message, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "OK", style: .cancel))
        if retry { alert.addAction(UIAlertAction(title: "Retry", style: .default)) }
        DispatchQueue.main.async { self.present(alert, animated: true) }
      }
    }
    """

  @Test func eachCallIsAnAlertAtItsOwnLine() throws {
    let callers = """
      class A: UIViewController {
        func one() { tell("First") }
        func two() { load { [weak self] in self?.fail(message: "Second") } }
        func fail(message: String) { tell(title: "Error", message, retry: true) }
      }
      """
    let app = try App(["A.swift": callers, "B.swift": wrapper])
    #expect(app.alerts == ["Note | First | OK:cancel", "Error | Second | OK:cancel, Retry"])
    #expect(app.lines == [2, 3])
  }

  @Test func wrappersAreFollowedThroughManyLevels() throws {
    let levels = (1...12).map { "func w\($0)(_ text: String) { w\($0 - 1)(text) }\n" }.joined()
    let first = "func w0(_ text: String) { root.tell(text) }\nfunc top() { w12(\"Deep\") }"
    #expect(try App(swift: levels + first + "\n" + wrapper).alerts == ["Note | Deep | OK:cancel"])
  }

  @Test func aMethodOfTheSameNameInAnotherTypeIsNoCaller() throws {
    let other = #"class Log { func tell(_ message: String) {}; func f() { tell("Logged") } }"#
    let app = try App(["A.swift": other, "B.swift": wrapper + #"func g() { root.tell("Shown") }"#])
    #expect(app.alerts == ["Note | Shown | OK:cancel"])
  }

  @Test(arguments: ["Presenting.Type", "Presenter.Type"])
  func aWrapperIsCalledThroughItsType(type: String) throws {
    let app = try App(
      swift: """
        protocol Presenting { static func show(title: String) }
        enum Presenter: Presenting { static func show(title: String) { Alert(title: Text(title)) } }
        func f(presenter: \(type)) { presenter.show(title: "T") }
        """)
    #expect(app.titles == ["T"])
  }

  @Test func aHelperThatNothingCallsIsListed() throws {
    let app = try App(swift: wrapper)
    #expect(app.alerts == [])
    #expect(app.findings == ["A.swift:3 unresolved-alert"])
  }

  @Test func theTwoLanguagesCallEachOther() throws {
    let app = try App([
      "A.swift": """
      func a() { delegate.warn(withMessage: "From Swift") }
      @objc class Presenter: NSObject {
        @objc static func show(title: String) { UIAlertController(title: title, message: nil, preferredStyle: .alert) }
      }
      """,
      "B.m": """
      @implementation Delegate
      - (void)warnWithMessage:(NSString *)message { [Presenter showWithTitle:message]; }
      @end
      """,
    ])
    #expect(app.alerts == ["From Swift | - | "])
  }

  @Test func aConvenienceInitializerIsAWrapper() throws {
    let app = try App(
      swift: """
        extension UIAlertController {
          convenience init(message: String) {
            self.init(title: "T", message: message, preferredStyle: .alert)
            addAction(UIAlertAction(title: "OK", style: .default))
          }
        }
        func f() { UIAlertController(message: "M").addAction(UIAlertAction(title: "More", style: .default)) }
        """)
    #expect(app.alerts == ["T | M | OK, More"])
  }

  @Test func aSubclassInheritsAWrapper() throws {
    let app = try App(
      swift: """
        extension UIAlertController {
          convenience init(with title: String) { self.init(title: title, message: nil, preferredStyle: .alert) }
        }
        class Themed: UIAlertController {}
        func f() { let alert = Themed(with: "T"); alert.addAction(.cancel) }
        """)
    #expect(app.alerts == ["T | - | [cancel]:cancel"])
  }

  @Test func callersThatOnlyAddButtonsLeaveTheAlertInItsPlace() throws {
    let app = try App(
      swift: """
        func make() -> UIAlertController { UIAlertController(title: "T", message: nil, preferredStyle: .alert) }
        func f() { let alert = make(); alert.addAction(UIAlertAction(title: "A", style: .default)) }
        """)
    #expect(app.alerts == ["T | - | A"])
    #expect(app.lines == [1])
  }

  @Test func eachInstanceOfASharedModelIsAnAlert() throws {
    let app = try App(
      swift: """
        struct Notice { struct Choice { let title: String }
          let title: String
          var message: String?
          var button = Choice(title: "OK")
        }
        extension View {
          func notice(_ item: Binding<Notice?>) -> some View {
            alert(item.wrappedValue?.title ?? "", isPresented: $shows, presenting: item.wrappedValue) { notice in
              Button(notice.button.title) {}
            } message: { if let message = $0.message { Text(message) } }
          }
        }
        class Model {
          var shown: Notice?
          func a() { shown = Notice(title: "A") }
          func b() { shown = .init(title: "B", message: "M", button: .init(title: "Go")) }
        }
        """)
    #expect(app.alerts == ["A | - | OK", "B | M | Go"])
    #expect(app.lines == [15, 16])
  }

  @Test func aBuilderIsReadWhereItIsFilledIn() throws {
    let app = try App(
      swift: """
        final class Builder {
          private var title: String?
          private var actions: [UIAlertAction] = []
          func titled(_ text: String) -> Self { title = text; return self }
          func action(_ text: String) -> Self { actions.append(UIAlertAction(title: text, style: .default)); return self }
          func show() { let alert = UIAlertController(title: title, message: nil, preferredStyle: .alert); actions.forEach(alert.addAction) }
        }
        func f() { Builder().titled("T").action("A").action("B").show() }
        """)
    #expect(app.alerts == ["T | - | A, B"])
    #expect(app.lines == [8])
  }

  @Test func aViewModifierIsFollowedToItsUse() throws {
    let app = try App(
      swift: """
        struct Confirm: ViewModifier {
          let title: LocalizedStringKey
          func body(content: Content) -> some View { content.alert(title, isPresented: $shows) {} }
        }
        extension View { func confirm(_ title: LocalizedStringKey) -> some View { modifier(Confirm(title: title)) } }
        struct V: View { var body: some View { List {}.confirm("Sure?") } }
        """)
    #expect(app.alerts == ["<Sure?> | - | [ok]"])
    #expect(app.lines == [6])
  }

  @Test func aLibrarysCallIsGuessedAndSaidToBe() throws {
    let app = try App(
      swift:
        #"func f() { kit.showAlert(title: "T", message: "M"); kit.showPage(title: "T", message: "M") }"#
    )
    #expect(app.alerts == ["T | M | [ok]"])
    #expect(app.findings == ["A.swift:1 unresolved-alert"])
  }

  @Test func aLibrarysInitializerGivesOnlyWhatItsLabelsSay() throws {
    let app = try App(swift: #"func f() { present(UIAlertController(with: error, title: "T")) }"#)
    #expect(app.alerts == ["T | ? | "])
    #expect(app.scan.forms.map(\.form.isSheet) == [false])
    #expect(app.findings == ["A.swift:1 unresolved-alert"])
  }

  @Test func aLibrarysCallCanBeDescribed() throws {
    var options = Scan.Options()
    options.wrappers = [
      Wrapper(name: "ask", title: "1", message: "detail", buttons: ["cancelText", "others"])
    ]
    let source = #"func f() { Kit.ask("T", detail: "M", cancelText: "No", others: ["A", "B"]) }"#
    let app = try App(["A.swift": source], options: options)
    #expect(app.alerts == ["T | M | No:cancel, A, B"])
    #expect(app.findings == [])
  }
}
