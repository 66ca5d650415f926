import AlertShotTestSupport
import Foundation
import Testing

/// What is published says nothing of a password, or of the machine that made it.
struct LeakTests {
  @Test(arguments: ["secret", #""hunter" + "2""#, #""\(secret)""#])
  func aSecureFieldsTextIsNeverQuoted(value: String) throws {
    let space = try Workspace.withApp()
    try space.commit()
    try space.folder.write(
      "App/C.swift",
      "let secret = \"hunter2\"\n"
        + Workspace.showing(
          title: #""Sign in""#,
          then: "alert.addTextField { $0.text = \(value); $0.isSecureTextEntry = true }"))
    try space.folder.write("b.yaml", "fields: [{text: hunter2, secure: true}]")
    let run = try space.shell(
      """
      for line in 'scan App' 'scan App --format json' 'inspect .' 'lint . --format github' \
        'lint . --format markdown' 'lint . --format json' 'test . --since HEAD --report out/r' \
        'lint . --baseline out/b.json --update-baseline' 'preview . -o out/g --frames none' \
        'test . --snapshots out/s' 'render . -o out --format svg'; do
        "$ALERTSHOT" $line 2>&1
      done
      grep -rl hunter out
      """)
    #expect(run.output.contains("•••••••"))
    #expect(!run.output.contains("hunter"))
    #expect(run.status == 1, "\(run.output)")
  }

  @Test(arguments: ["repo", "repo/App", "elsewhere"])
  func publishedPathsStartFromTheRepositorysRoot(workingFolder: String) throws {
    let space = try Workspace.withApp("title: x")
    try space.folder.write("App/B.swift", Workspace.showing(title: #""Not localised""#))
    try space.folder.write("broken.yaml", "background: gone.png")
    try space.commit()
    let outer = try TemporaryFolder()
    let run = try AlertShotBinary.shell(
      """
      cp -r '\(space.folder.path)' repo; mkdir elsewhere; top=$PWD; cd \(workingFolder)
      echo 'first = Uno; second = Two;' >"$top/repo/App/en.lproj/Localizable.strings"
      "$ALERTSHOT" preview "$top/repo" -o "$top/out/g" --frames none >/dev/null
      "$ALERTSHOT" test "$top/repo" --record never --report "$top/out/r" --format markdown
      "$ALERTSHOT" test "$top/repo" --since HEAD --report "$top/out/s" --format markdown
      "$ALERTSHOT" test "$top/repo" --since HEAD --format github
      "$ALERTSHOT" lint "$top/repo" --format markdown
      "$ALERTSHOT" lint "$top/repo" --format github
      find "$top/out" -type f ! -name '*.png' -exec cat {} +
      """, in: outer.path)
    #expect(!run.output.contains(URL(filePath: outer.path).lastPathComponent))
    #expect(run.output.contains("::warning file=App/B.swift,"))
    #expect(run.output.contains("::error file=App/A.swift,"))
    #expect(run.output.contains(#""source": "App/A.swift:2""#))
    #expect(run.output.contains(#""golden": "__Snapshots__/a.show.first.png""#))
  }

  @Test func junitHasDistinctNamesAndTheReportsOwnPictures() throws {
    let space = try Workspace()
    try space.tool("mkdir x y; cp a.yaml x; mv a.yaml y")
    try space.commit()
    try space.tool("echo 'message: New' | tee -a x/a.yaml y/a.yaml")
    #expect(try space.attempt("test x y --since HEAD --report r").status == 1)
    let junit = try space.text("r/junit.xml")
    #expect(junit.matches(of: /<testcase [^>]* name="([^"]*)"/).map(\.1) == ["x/a", "y/a"])
    let pictures = junit.matches(of: /[^ ;]+\.png/).map { String($0.output) }
    #expect(Set(pictures).count == 6)
    #expect(try pictures.allSatisfy { try space.image("r/" + $0).width == 320 })
  }
}
