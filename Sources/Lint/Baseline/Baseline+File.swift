/// A baseline as JSON, sorted and with a finding to a line, so that its changes merge and read well.
extension Baseline {
  private static let format = "alertshot-baseline"
  private static let version = 1
  private static let mostNodes = 2_000_000

  /// Whether the file says that it is a baseline, of any version.
  package static func isOne(_ path: String) -> Bool {
    (try? root(of: path, in: FileSource()))?["format"]?.text == format
  }

  init(path: String, in files: FileSource) throws {
    guard files.exists(path) else {
      throw AlertShotError(
        .missingFile, "there is no such baseline; add '--update-baseline' to make it", file: path)
    }
    let root: Node
    do {
      root = try Self.root(of: path, in: files)
    } catch let error as AlertShotError {
      throw AlertShotError(
        error.kind, "this cannot be read as a baseline, so it is kept: " + error.message,
        at: error.location)
    }
    guard root["format"]?.text == Self.format else {
      throw AlertShotError(
        .protectedFile, "this is no baseline, so it is kept; give '--baseline' another path",
        file: path)
    }
    guard root["version"]?.text == String(Self.version) else {
      throw (root["version"] ?? root).error(
        "only baselines of version \(Self.version) are known; upgrade alertshot")
    }
    flags = root["flags"]?.text ?? ""
    inputs = try Self.list(root["inputs"]).map(Self.text)
    lines = try Self.list(root["findings"]).flatMap(Self.lines)
  }

  /// Throws sooner than write what could not be read again.
  package func write(to path: String) throws {
    let screens = Dictionary(grouping: lines.map(\.entry)) { entry in
      var shared = entry
      shared.screen = nil
      return shared
    }
    let rows = screens.flatMap { shared, entries -> [Node] in
      let screens = entries.compactMap(\.screen).sorted()
      return screens.isEmpty ? entries.map { $0.json(on: []) } : [shared.json(on: screens)]
    }.map { "\n    " + $0.compactText() }.sorted()
    let text = """
      {
        "format": "\(Self.format)",
        "version": \(Self.version),
        "flags": \(Node.quoted(flags)),
        "inputs": [\(inputs.sorted().map { "\n    " + Node.quoted($0) }.joined(separator: ","))
        ],
        "findings": [\(rows.joined(separator: ","))
        ]
      }

      """
    // A row has at most seven values beside its screens.
    guard text.utf8.count <= Limits.catalogueBytes,
      rows.count * 8 + lines.count + inputs.count < Self.mostNodes
    else {
      throw AlertShotError(
        .pastLimit,
        "these findings are past a baseline's limit of 64 MB or 2,000,000 values; disable a rule",
        file: path)
    }
    try Outputs().write(text, to: OutputFile(path))
  }

  private static func root(of path: String, in files: FileSource) throws -> Node {
    let bytes = try files.read(path, limit: Limits.catalogueBytes, kind: "baseline")
    return try JSONReader.read(SourceText(decoding: bytes, file: path), nodeLimit: mostNodes)
  }

  private static func lines(of row: Node) throws -> [Line] {
    func field(_ name: String) throws -> String? { try row[name].map(text) }
    guard let rule = try field("rule"), let severity = try field("severity") else {
      throw row.error("a baseline's finding needs 'rule' and 'severity'; add them, or remove it")
    }
    var entry = try Entry(
      rule: rule, severity: severity, alert: field("alert"), file: field("file"), key: field("key"),
      about: field("about"), locale: field("locale"))
    guard let screens = row["screens"] else { return [(entry, row.location)] }
    return try list(screens).map {
      entry.screen = try text($0)
      return (entry, row.location)
    }
  }

  private static func list(_ node: Node?) throws -> [Node] {
    guard let node else { return [] }
    guard let items = node.items else { throw node.error("a list is needed here; restore it") }
    return items
  }

  private static func text(_ node: Node) throws -> String {
    guard let text = node.text else { throw node.error("a text is needed here; restore it") }
    return text
  }
}

extension Baseline.Entry {
  package func json(on screens: [String]) -> Node {
    [
      "rule": .string(rule), "severity": .string(severity), "alert": alert.map(Node.string),
      "file": file.map(Node.string), "key": key.map(Node.string), "about": about.map(Node.string),
      "locale": locale.map(Node.string),
      "screens": screens.isEmpty ? nil : .array(screens.map(Node.string)),
    ]
  }
}
