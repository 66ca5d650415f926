/// Runs `git` in one folder. Only commands that leave the index and the working tree alone go here.
struct Git: Hashable, Sendable {
  /// Nothing of the user's is to run or be written because of us.
  private static let settings = ["core.hooksPath=/dev/null", "core.fsmonitor=false"]
  /// Git sets the first five for a hook. They would point a run in any other folder astray.
  private static let variables: [String: String?] = [
    "GIT_DIR": nil, "GIT_WORK_TREE": nil, "GIT_INDEX_FILE": nil, "GIT_COMMON_DIR": nil,
    "GIT_PREFIX": nil,
    "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0",
  ]

  let folder: String

  /// At the root of the repository of the first of `folders` that is in one.
  static func repository(around folders: [String]) throws -> Git {
    guard ChildProcess.locate("git") != nil else {
      throw AlertShotError(.externalProgram, "--since needs git, which is not on PATH; install it")
    }
    var complaint = ""
    for folder in folders {
      do {
        return Git(
          folder: Files.resolved(try Git(folder: folder).line("rev-parse", "--show-toplevel")))
      } catch {
        complaint = AlertShotError(error).message
      }
    }
    throw AlertShotError(
      .externalProgram, "--since needs a git repository; run it in one (\(complaint))")
  }

  /// Where the work in hand parted from `name`, so that what `name` has gained since is no change.
  func mergeBase(with name: String) throws -> String {
    let isShallow = try line("rev-parse", "--is-shallow-repository") == "true"
    let deepen =
      "this clone is shallow, so run 'git fetch --unshallow', or give actions/checkout 'fetch-depth: 0'"
    guard let commit = commit(name) else {
      let cure =
        "name a commit, branch or tag that it has, such as HEAD~1 or origin/main, or run 'git fetch'"
      throw AlertShotError(
        "--since: \(folder) has no revision '\(name)'; \(isShallow ? deepen : cure)")
    }
    let heads = ["HEAD", "MERGE_HEAD"].compactMap(self.commit)
    if let base = try? run(["merge-base", commit] + heads) {
      return String(decoding: base.dropLast(), as: UTF8.self)
    }
    // A shallow clone hides the parents of its last commit, which still names them.
    guard isShallow, try !line("cat-file", "commit", "HEAD").contains("\nparent \(commit)\n") else {
      return commit
    }
    throw AlertShotError(
      "--since: it is not known where this branch parted from '\(name)'; \(deepen)")
  }

  /// The contents of blobs, in the order of their `ids`.
  func blobs(_ ids: [String]) throws -> [[UInt8]] {
    let input = Array(ids.map { $0 + "\n" }.joined().utf8)
    // In a partial clone `cat-file` fetches one blob at a time, and this all that are missing.
    if ids.count > 1, (try? line("config", "--get-regexp", #"^remote\..*\.promisor$"#)) != nil {
      try run(["pack-objects", "--stdout", "--window=0", "--compression=0"], input: input)
    }
    var rest = try run(["cat-file", "--batch"], input: input)[...]
    return try ids.map { id in
      // A line of "id type size", the bytes, and a line feed.
      let head = rest.prefix { $0 != 10 }
      guard
        let size = String(decoding: head, as: UTF8.self).split(separator: " ").last.flatMap({
          Int($0)
        })
      else {
        throw AlertShotError(
          .externalProgram, "git has no object \(id); run 'git fetch'", file: folder)
      }
      defer { rest = rest.dropFirst(head.count + size + 2) }
      return Array(rest.dropFirst(head.count + 1).prefix(size))
    }
  }

  /// Those of `paths` that are stored otherwise than they are checked out, as Git LFS does.
  func filtered(among paths: [String]) throws -> Set<String> {
    let fields = try entries(
      "check-attr", "-z", "--stdin", "filter", input: paths.flatMap { Array($0.utf8) + [0] })
    return Set(
      stride(from: 2, to: fields.count, by: 3).filter { fields[$0] != "unspecified" }.map {
        fields[$0 - 2]
      })
  }

  /// What a command that is given `-z` prints.
  func entries(_ arguments: String..., input: [UInt8] = []) throws -> [String] {
    try run(arguments, input: input).split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
  }

  @discardableResult
  func run(_ arguments: [String], input: [UInt8] = []) throws -> [UInt8] {
    // Files, unlike pipes, never fill up and block either side. These have no names, so none is left.
    let files = (0..<3).compactMap { _ in tmpfile() }
    defer { for file in files { fclose(file) } }
    let streams = files.map { fileno($0) }
    guard let program = ChildProcess.locate("git"), streams.count == 3,
      input.withUnsafeBytes({ Files.write($0, to: streams[0]) })
    else { throw Files.failure("cannot start git", folder) }
    lseek(streams[0], 0, SEEK_SET)
    let command = [program, "-C", folder] + Self.settings.flatMap { ["-c", $0] } + arguments
    let status = try ChildProcess(command, descriptors: streams, variables: Self.variables).wait()
    let stream = streams[status == 0 ? 1 : 2]
    lseek(stream, 0, SEEK_SET)
    let bytes = try Files.read(descriptor: stream, name: "git", limit: 1 << 30, kind: "listing")
    guard status != 0 else { return bytes }
    let words = String(decoding: bytes.prefix(600), as: UTF8.self).split(
      whereSeparator: \.isWhitespace)
    throw AlertShotError(
      .externalProgram, "git \(arguments[0]) failed: " + words.joined(separator: " "))
  }

  private func commit(_ name: String) -> String? {
    try? line("rev-parse", "--verify", "--end-of-options", name + "^{commit}")
  }

  private func line(_ arguments: String...) throws -> String {
    String(decoding: try run(arguments).dropLast(), as: UTF8.self)
  }
}
