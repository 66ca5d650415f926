import Testing

@testable import AlertShotScan

@Suite struct BranchTests {
  @Test(arguments: [
    (#"flag ? "A" : "B""#, "", ["A", "B"]),
    ("t", #"var t = "A"; if flag { t = "B" } else if other { t += "C" }"#, ["A", "AC", "B"]),
    (
      "t", #"let t = switch kind { case .a, .b: "A"; case .c(let n): n; default: "C" }"#,
      ["?", "A", "C"]
    ),
    (#"name ?? "A""#, "", ["?", "A"]),
    (#"name ?? """#, "", ["?"]),
    ("store.name", #"@Injected(\.store) var store"#, ["?"]),
    ("t", #"let t: String; do { try work(); t = "A" } catch { t = "B" }"#, ["A", "B"]),
    (#"flag ? "A" : "B""#, "guard flag else { return }", ["A"]),
    (#"flag ? "A" : "B""#, "let flag = false", ["B"]),
    (#"["x": "A", "y": "B"][key] ?? "C""#, "", ["A", "B", "C"]),
  ])
  func eachBranchIsAnAlert(title: String, before: String, titles: [String]) throws {
    #expect(try App(swift: showing(title, after: before)).titles.sorted() == titles)
  }

  @Test func textsThatHangOnOneConditionStayTogether() throws {
    let app = try App(
      swift: """
        func show(item: Item) {
          let title = item.isFolder ? "Folder" : "File"
          let alert = UIAlertController(title: title, message: item.isFolder ? "All" : "One", preferredStyle: .alert)
          if !item.isFolder { alert.addAction(UIAlertAction(title: "Open", style: .default)) }
        }
        """)
    #expect(app.alerts == ["Folder | All | ", "File | One | Open"])
    #expect(app.lines == [3, 3])
  }

  @Test func theEnclosingCaseChoosesAPropertysBranch() throws {
    let app = try App(
      swift: """
        enum Warning {
          case memory, disk
          var title: String { switch self { case .memory: "Memory"; case .disk: "Disk" } }
        }
        func alert(for warning: Warning) -> Alert? {
          switch warning {
          case .memory: return nil
          case .disk: return Alert(title: Text(warning.title))
          }
        }
        """)
    #expect(app.titles == ["Disk"])
  }

  @Test func anAlertIsFoundBehindAConditionThatSeemsFalse() throws {
    let source =
      "func f() { var failed = false; load { failed = true }; if failed { \(showing(#""A""#)) } }"
    #expect(try App(swift: source).titles == ["A"])
  }

  @Test func branchesPastTheLimitAreReported() throws {
    let cases = (1...260).map { "case \($0): \"T\($0)\"" }.joined(separator: "\n")
    let app = try App(swift: showing("t", after: "let t = switch code {\n\(cases)\n}"))
    #expect(app.titles.count == 256)
    #expect(
      app.messages == [
        "this alert has 260 forms, which is past the limit of 256; split it, or leave its file out with 'exclude'"
      ])
  }

  @Test func aFlatSwitchMayHave256Cases() throws {
    let cases = (1...256).map { "case \($0): \"T\($0)\"" }.joined(separator: "\n")
    let app = try App(swift: showing("t", after: "let t = switch code {\n\(cases)\n}"))
    #expect(Set(app.titles).count == 256)
    #expect(app.findings == [])
  }

  @Test func whatALoopOfUnknownLengthCountsIsNotKnown() throws {
    let loop = "var n = 0; var all: [String] = []; for item in items { n += 1; all.append(item) }"
    #expect(
      try App(swift: showing(#""Of \(n) and \(all.count)""#, after: loop)).titles == ["Of ? and ?"])
  }

  @Test func whatIsNotFollowedIsASampleAndSaysWhy() throws {
    let app = try App(swift: showing(#""a b".padding(toLength: 9, withPad: ".", startingAt: 0)"#))
    #expect(app.titles == ["?"])
    #expect(
      app.messages == [
        "a sample stands for 'padding', as 'padding' is not followed; choose its words under 'samples'"
      ])
  }

  @Test func stateGivesAnAlertForEachOccasion() throws {
    let app = try App(
      swift: """
        struct Form: View {
          @State private var alertTitle = ""
          @State private var alertMessage = ""
          var body: some View {
            List {}.alert(alertTitle, isPresented: $shows) {} message: { Text(alertMessage) }
          }
          func save() {
            do {
              try store.save()
              alertTitle = "Saved"
              alertMessage = "Done"
            } catch {
              self.alertMessage = error.localizedDescription
              self.alertTitle = "Failed"
            }
          }
        }
        """)
    #expect(app.alerts == ["Saved | Done | [ok]", "Failed | ? | [ok]"])
  }

  @Test func anAlertMayBeMadeWithoutNamingItsType() throws {
    let app = try App(
      swift: """
        struct V: View {
          var body: some View {
            List {}.alert(isPresented: $shows) {
              .init(title: Text("A"), message: Text("B"), dismissButton: .default(Text("C")))
            }
          }
        }
        """)
    #expect(app.alerts == ["<A> | <B> | <C>"])
  }

  @Test func theAppsDataIsNotFollowed() throws {
    let user = #"class User { var name: String = ""; func reset() { name = "Nobody" } }"#
    let app = try App(swift: user + "\nstruct V { let user: User\n" + showing("user.name") + "}")
    #expect(app.titles == ["?"])
  }
}
