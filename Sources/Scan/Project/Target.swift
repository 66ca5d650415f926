/// One target of an Xcode project, a package, or a project that a tool generates. Paths start from the
/// folder scanned.
struct Target {
  enum Kind {
    case app, appExtension, library
    /// Tests, tools and plug-ins.
    case other
  }

  /// A file, a folder with all that it holds, or a glob.
  struct FileRule {
    var path: String
    /// Paths or globs that it leaves out.
    var exclusions: [String] = []
  }

  var name: String
  var kind: Kind
  /// The file that declares it.
  var manifest: String
  var isForIOS = true
  /// The other names by which targets depend on it.
  var products: [String] = []
  var dependencies: [String] = []
  var rules: [FileRule] = []
  var settings = BuildSettings()
  /// The `Info.plist` that it is built with, where that is not among its settings.
  var infoList: String?

  /// From Xcode's product types and from XcodeGen's and Tuist's names for them.
  static func kind(of product: String) -> Kind {
    let name = product.lowercased()
    if name.contains("test") || name.contains("watch") || name.contains("tv") { return .other }
    if name.contains("extension") { return .appExtension }
    if name.contains("application") || name == "app" || name == "appclip" { return .app }
    return name.contains("framework") || name.contains("library") || name.hasSuffix("bundle")
      ? .library : .other
  }

  /// `path` as it is written in a file that lies in `folder`, without `.` and `..`.
  static func path(_ path: String, from folder: String) -> String {
    var parts: [Substring] = []
    for part in (folder + "/" + path).split(separator: "/") where part != "." {
      if part == "..", let last = parts.last, last != ".." {
        parts.removeLast()
      } else {
        parts.append(part)
      }
    }
    return parts.joined(separator: "/")
  }
}

/// Build settings, with the entries of a generated `Info.plist` as `INFOPLIST_KEY_…`.
struct BuildSettings {
  struct Setting {
    var key: String
    var text: String
    var location: FileLocation
  }

  static let infoPrefix = "INFOPLIST_KEY_"

  private(set) var all: [Setting] = []
  private var texts: [String: String] = [:]

  subscript(key: String) -> String? { texts[key].flatMap(expanded) }

  func written(_ key: String) -> String? { texts[key] }

  /// What is there already has priority.
  mutating func add(_ key: String, _ text: String?, at location: FileLocation) {
    guard let text, texts[key] == nil, text != "$(inherited)" else { return }
    texts[key] = text
    all.append(Setting(key: key, text: text, location: location))
  }

  mutating func add(_ mapping: Node?, prefix: String = "", in file: String) {
    for member in mapping?.members ?? [] {
      add(
        prefix + member.key, member.value.text,
        at: FileLocation(file: file, line: member.value.location.line))
    }
  }

  mutating func add(_ other: BuildSettings) {
    for setting in other.all { add(setting.key, setting.text, at: setting.location) }
  }

  /// An `.xcconfig` file and those that it includes. A later line replaces an earlier one.
  mutating func add(configuration path: String, of files: ProjectFiles, depth: Int = 0) {
    guard depth < 8, let text = files.text(of: path) else { return }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (number, line) in lines.enumerated().reversed() {
      if line.drop(while: \.isWhitespace).hasPrefix("#include"),
        let name = line.split(separator: "\"")[safe: 1]
      {
        add(
          configuration: Target.path(String(name), from: FilePath.parent(path)), of: files,
          depth: depth + 1)
        continue
      }
      let sides = line.split(separator: "=", maxSplits: 1).map {
        $0.split(whereSeparator: \.isWhitespace).prefix { !$0.hasPrefix("//") }.joined(
          separator: " ")
      }
      guard sides.count == 2, !sides[0].isEmpty else { continue }
      var value = sides[1].hasSuffix(";") ? String(sides[1].dropLast()) : sides[1]
      if value.count > 1, value.hasPrefix("\""), value.hasSuffix("\"") {
        value = String(value.dropFirst().dropLast())
      }
      add(sides[0], value, at: FileLocation(file: path, line: number + 1))
    }
  }

  /// The text with each `$(SETTING)` replaced. `nil` if one is not known.
  func expanded(_ text: String) -> String? {
    var text = text
    for _ in 0..<16 {
      guard
        let start = text.indices.first(where: {
          text[$0...].hasPrefix("$(") || text[$0...].hasPrefix("${")
        })
      else { return text }
      guard text.utf8.count < Limits.textCharacters,
        let end = text[start...].firstIndex(where: { $0 == ")" || $0 == "}" }),
        let value = texts[String(text[start..<end].dropFirst(2))]
      else { break }
      text.replaceSubrange(start...end, with: value)
    }
    return nil
  }
}
