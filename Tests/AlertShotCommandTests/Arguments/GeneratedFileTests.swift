import AlertShotTestSupport
import Testing

@testable import AlertShotCommand

struct GeneratedFileTests {
  /// The words are as bash splits them, and the last is being completed.
  @Test(arguments: [
    ([""], "render|list|help|--help|--version"), (["re"], "render"), (["help", "l"], "list"),
    (["list", ""], "styles|devices"), (["render", "--t"], "--text-size"),
    (["render", "--text-size", "x"], "xs|xl"), (["render", "--text-size", "="], "xs|xl|ax1"),
    (["render", "--text-size", "=", "a"], "ax1"), (["render", "--shift", ""], ""),
    (["render", "-o", "a"], "a b.yaml"), (["render", "-q", "a"], "a b.yaml"),
  ])
  func bashCompletes(words: [String], expected: String) throws {
    let folder = try TemporaryFolder()
    try folder.write("a b.yaml", "")
    let script =
      Sample.program.completions(for: .bash)
      + #"COMP_WORDS=(shot "$@"); COMP_CWORD=$#; _shot; IFS='|'; echo "${COMPREPLY[*]}""#
    let run = try Subprocess(["bash", "-c", script, "bash"] + words, in: folder.path)
    #expect(run.output == expected + "\n")
    #expect(run.errors.isEmpty)
  }

  @Test func otherShellsQuoteHelp() {
    let zsh = Sample.program.completions(for: .zsh)
    #expect(zsh.contains(#"'(-o --output)--output=[Where it'\''s written]:PATH:_files'"#))
    #expect(zsh.contains(#"[Move by \[N\]\: `$(x)` or \\ "y"]"#))
    let fish = Sample.program.completions(for: .fish)
    #expect(fish.contains(#"-s o -l output -r -F -d 'Where it\'s written'"#))
  }

  @Test func theManualEscapesRoff() {
    let lines = Sample.program.manPage.split(separator: "\n")
    #expect(lines.contains(#"\&.dot first, caf\[u00E9] and more."#))
    #expect(lines.contains(#"\fB\-o\fR, \fB\-\-output\fR \fIPATH\fR"#))
    #expect(lines.contains(#"shot render a.yaml \-o \(aqa b\(aq"#))
    #expect(lines.suffix(2) == [".SH EXIT STATUS", "0 is success."])
  }
}
