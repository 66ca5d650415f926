import AlertShotTestSupport
import Testing

/// `test --since` in repositories as people have them. Each starts with one commit, in which
/// `alerts/app.yaml` takes its title from `words`.
struct GitTests {
  private static let unchanged = "0 changed, 0 added, 0 removed, 1 unchanged\n"
  private static let changed = """
    app: the title was 'Old' and is 'New'
    1 changed, 0 added, 0 removed, 0 unchanged

    """
  private static let edit = "echo 'k = New;' >words/en.lproj/Localizable.strings"

  private let space: Workspace

  init() throws {
    space = try Workspace()
    try space.folder.write("repo/alerts/app.yaml", "strings: ../words\ntitle: {key: k}\n")
    try space.folder.write("repo/words/en.lproj/Localizable.strings", "k = Old;\n")
    try shell("git init -q -b main . && git add -A && git commit -qm One")
  }

  /// Runs a script in the repository. `since` compares its alerts with a revision.
  @discardableResult
  private func shell(_ script: String, status: Int32 = 0) throws -> Subprocess {
    let run = try space.shell(
      """
      export GIT_CONFIG_GLOBAL="$PWD/config" GIT_CONFIG_NOSYSTEM=1
      printf '[user]\\nname = T\\nemail = t@example.com\\n[protocol "file"]\\nallow = always\\n' >config
      since() { "$ALERTSHOT" test alerts --since "$@"; }
      set -e; cd repo
      \(script)
      """)
    try #require(run.status == status, "\(run.output)\(run.errors)")
    return run
  }

  @Test func whatMainHasGainedIsNoChangeOfTheBranch() throws {
    try shell(
      """
      git branch work; echo 'title: More' >alerts/more.yaml
      echo 'k = Other;' >words/en.lproj/Localizable.strings
      git add -A; git commit -qm Two; git checkout -q work
      """)
    #expect(try shell("since main").output == Self.unchanged)
    #expect(try shell("\(Self.edit); since main", status: 1).output == Self.changed)
  }

  @Test func whatAMergeInProgressBringsIsNoChange() throws {
    let run = try shell(
      """
      git branch work; \(Self.edit); git commit -qam Two
      git checkout -q work; git merge -q --no-ff --no-commit main >&2; since main
      """)
    #expect(run.output == Self.unchanged)
  }

  @Test func aShallowCloneKnowsOnlyItsParents() throws {
    try shell(
      """
      git tag one; git commit -q --allow-empty -m Two; git tag two; \(Self.edit); git commit -qam Three
      git clone -q --depth 1 "file://$PWD" ../thin; cd ../thin; git fetch -q --depth 1 origin tag one tag two
      """)
    #expect(try shell("cd ../thin; since two", status: 1).output == Self.changed)
    #expect(try shell("cd ../thin; since one", status: 2).errors.contains("git fetch --unshallow"))
  }

  @Test func aCommitHookOfALinkedWorktreeSeesWhatAShellDoes() throws {
    try shell(
      """
      git worktree add -q ../linked
      printf '#!/bin/sh\\ntest -n "$GIT_DIR" && exec "$ALERTSHOT" test alerts --since HEAD' >.git/hooks/pre-commit
      chmod +x .git/hooks/pre-commit
      """)
    #expect(try shell("cd ../linked; git commit -q --allow-empty -m Two").errors == Self.unchanged)
    #expect(
      try shell("cd ../linked; \(Self.edit); git commit -qam Three", status: 1).errors
        == Self.changed)
  }

  @Test func aBumpedSubmoduleIsAChangeOrAnError() throws {
    try shell(
      """
      mv words ../upstream; (cd ../upstream; git init -q; git add -A; git commit -qm One)
      git commit -qam Gone; git submodule -q add "file://$PWD/../upstream" words; git commit -qm Two
      """)
    #expect(try shell("since HEAD").output == Self.unchanged)
    let bumped = try shell(
      """
      (cd ../upstream; echo 'k = New;' >en.lproj/Localizable.strings; git commit -qam Two)
      git submodule -q update --remote; git commit -qam Three; since HEAD~1
      """, status: 1)
    #expect(bumped.output == Self.changed)
    let shallow = try shell(
      #"git clone -q --recurse-submodules --shallow-submodules "file://$PWD" ../thin; cd ../thin; since HEAD~1"#,
      status: 2)
    #expect(shallow.errors.contains(/words: error: --since needs the commit \w+ of this submodule/))
    #expect(shallow.output == "")
  }

  @Test func aLinkIsFollowedToWhereItPointedThen() throws {
    let run = try shell(
      """
      mv words old; cp -R old words; \(Self.edit); mv words new; ln -s old words; ln -s loop alerts/loop
      git add -A; git commit -qm Two; rm words; ln -s new words; since HEAD
      """, status: 1)
    #expect(run.output == Self.changed)
  }

  @Test func unrelatedFilesAreNeverTouched() throws {
    let run = try shell(
      """
      echo '*.bin filter=broken' >.gitattributes; echo 1 >film.bin; git add -A
      git update-index --add --cacheinfo "100644,$(git hash-object film.bin),$(printf 'caf\\351')"
      git commit -qm Two; rm film.bin
      git config filter.broken.smudge 'touch ../smudged; false'; git config filter.broken.required true
      since HEAD
      """)
    #expect(run.output == Self.unchanged)
    #expect(!space.folder.names().contains("smudged"))
  }

  @Test func aFileThatIsReadGoesThroughItsFilter() throws {
    try shell(
      """
      echo '*.strings filter=coded' >.gitattributes
      git config filter.coded.clean base64; git config filter.coded.smudge 'base64 -d'
      git add --renormalize .; git add -A; git commit -qm Two
      """)
    #expect(try shell("\(Self.edit); since HEAD", status: 1).output == Self.changed)
    let broken = try shell(
      "git config filter.coded.smudge false; git config filter.coded.required true; since HEAD",
      status: 2)
    #expect(broken.errors.contains("git cat-file failed"))
  }

  @Test func aSparseCloneFetchesOnlyWhatIsReadInBatches() throws {
    for index in 0..<300 { try space.folder.write("repo/Other/\(index).txt", "\(index)") }
    for index in 0..<20 {
      try space.folder.write(
        "repo/App/Far/F\(index).swift", Workspace.showing(title: #""Far \#(index)""#))
    }
    try space.folder.write("repo/App/Near/N.swift", Workspace.showing(title: #""Near""#))
    try space.folder.write("repo/alerts/app.yaml", "scan: ../App")
    let run = try shell(
      """
      git add -A; git commit -qm Two; git config uploadpack.allowFilter true
      git clone -q --filter=blob:none --sparse "file://$PWD" ../sparse; cd ../sparse
      git sparse-checkout set alerts App/Near; GIT_TRACE="$PWD/../trace" since HEAD
      """)
    #expect(run.output == "0 changed, 0 added, 0 removed, 21 unchanged\n")
    #expect(try space.text("trace").matches(of: /built-in: git fetch\b/).count == 1)
    let missing = try shell(
      "cd ../sparse; git rev-list --objects --missing=print 'HEAD^{tree}' | grep -c '^?'")
    // The 300 unrelated files, and the table that nothing names.
    #expect(missing.output == "301\n")
  }

  @Test func aKilledRunLeavesNothing() throws {
    try shell(
      """
      mkdir ../temporary; echo '*.strings filter=killer' >.gitattributes; \(Self.edit)
      git config filter.killer.smudge 'kill -9 $(cat ../id); cat'
      TMPDIR="$PWD/../temporary" sh -c 'echo $$ >../id; exec "$ALERTSHOT" test alerts --since HEAD' || exit $?
      """, status: 137)
    #expect(space.folder.names(in: "temporary") == [])
  }

  @Test func whatGitDoesNotTrackIsNotComparedWithItself() throws {
    let run = try shell(
      #"echo 'title: Hi' >../b.yaml; "$ALERTSHOT" test ../b.yaml --since HEAD"#, status: 2)
    #expect(run.errors.contains("nothing that this run reads is tracked"))
  }
}
