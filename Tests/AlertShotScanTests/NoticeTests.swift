import Testing

@testable import AlertShotScan

/// The dialogs, toasts, banners and HUDs that an app draws itself.
@Suite struct NoticeTests {
  @Test(arguments: [
    (#"view.makeToast("Saved", duration: 3)"#, "toast: Saved | - | "),
    (#"ProgressHUD.showSuccess(withStatus: "Saved")"#, "hud: Saved | - | "),
    (#"HUD.flash(.success(title: "Saved", subtitle: "Two jars"))"#, "hud: Saved | Two jars | "),
    (#"let hud = SpinnerHUD.show(in: view); hud.label.text = "Saving""#, "hud: Saving | - | "),
    (
      #"TopBanner(title: "Offline", subtitle: "Wait", imageName: "wifi").show()"#,
      "toast: Offline | Wait | "
    ),
    (
      #"Snackbar.shared().present(text: "Binned", actionTitle: "Undo")"#, "toast: Binned | - | Undo"
    ),
    (
      #"show(Dialog(id: "d", title: "Bin it?", buttons: [Choice(title: "Bin", style: .destructive)]))"#,
      "dialog: Bin it? | - | Bin:destructive"
    ),
    (#"showToast(.copied)"#, "toast: Copied | - | "),
  ])
  func aNoticeIsFoundAtTheCallThatGivesItsWords(call: String, notice: String) throws {
    let kinds =
      #"enum Kind { case copied; var message: String { "Copied" } }; func showToast(_ kind: Kind) {}"#
    let app = try App(swift: "func f() {\n\(call)\n}\n" + kinds)
    #expect(zip(app.scan.forms, app.alerts).map { "\($0.form.standIn ?? ""): \($1)" } == [notice])
    #expect(app.lines == [2])
  }

  @Test(arguments: [
    #"logger.notice("Saved")"#, #"NotificationCenter.default.post(name: .saved, object: "Saved")"#,
    #"view.hideToast(id: "saved")"#, #"bannerView.addSubview(label)"#,
    #"view.makeToast(user.name)"#,
    #"let action = AlertAction(title: "OK")"#,
  ])
  func whatOnlySoundsLikeOneIsNone(call: String) throws {
    #expect(try App(swift: "func f() { \(call) }").alerts == [])
  }

  @Test func objectiveCHasThemToo() throws {
    let source =
      #"@implementation A - (void)f { [ProgressHUD showErrorWithStatus:@"Failed"]; } @end"#
    #expect(try App(["A.m": source]).titles == ["Failed"])
  }

  @Test func anOverlayIsFollowedToWhatSetsItsStateWhateverTheNames() throws {
    let app = try App(
      swift: """
        final class Herald { var line: String?; func say(_ text: LocalizedStringResource) { line = String(localized: text) } }
        struct Root: View {
          let herald: Herald
          var body: some View {
            List {}.overlay { if let line = herald.line { Text(line).padding().background(.bar) } }
          }
        }
        func f(herald: Herald) { herald.say("Watered") }
        """)
    #expect(app.alerts == ["<Watered> | - | "])
    #expect(app.lines == [8])
  }

  @Test func aWrapperOfAStockAlertIsNoNoticeWhateverItsName() throws {
    let app = try App(
      swift:
        #"func showDialog(title: String) { Alert(title: Text(title)) }; func f() { showDialog(title: "T") }"#
    )
    #expect(app.scan.forms.map(\.form.standIn) == [nil])
  }

  @Test func onePictureStandsForTheCallsThatShowOnlyAnErrorsWords() throws {
    let app = try App(
      swift: """
        func tell(_ message: String) { UIAlertController(title: "It did not work", message: message, preferredStyle: .alert) }
        func a(error: Error) { tell(error.localizedDescription) }
        func b(error: Error) { tell(error.localizedDescription) }
        func c() { tell("No jars") }
        func d() { tell("No jars") }
        """)
    #expect(app.scan.alerts.map(\.sameAs) == [nil, app.names[0], nil, nil])
  }
}
