/// An `.imageset` or a `.colorset` folder from one of Xcode's asset catalogues.
package struct AssetSet {
  package enum Kind: String {
    case imageset, colorset

    /// `nil` for any other path. A set's `Contents.json` stands for the set.
    package init?(path: String) {
      self.init(rawValue: FilePath.suffix(AssetSet.folder(of: path)))
    }
  }

  private static let contentsName = "Contents.json"

  let kind: Kind?
  let folder: String
  let contents: Node

  init(path: String, in files: FileSource) throws {
    kind = Kind(path: path)
    folder = Self.folder(of: path)
    let file = FilePath.join(folder, Self.contentsName)
    // Xcode takes a comma after the last item, as YAML does.
    contents = try Document.parse(
      files.read(file, limit: Limits.specBytes, kind: "asset set"), file: file)
  }

  private static func folder(of path: String) -> String {
    FilePath.name(path) == contentsName ? FilePath.parent(path) : path
  }

  /// The entry of `list` that an iPhone takes in `appearance`, of those that have `key`.
  func entry(of list: String, having key: String, for appearance: Appearance) -> Node? {
    let ranked = (contents[list]?.items ?? []).compactMap { entry in
      entry[key] == nil ? nil : Self.rank(of: entry, for: appearance).map { (entry, $0) }
    }
    return ranked.min { $0.1.lexicographicallyPrecedes($1.1) }?.0
  }

  /// The lower the better; `nil` for another platform's entry.

  private static func rank(of entry: Node, for appearance: Appearance) -> [Double]? {
    let idioms = ["iphone", "universal", "ipad"]
    guard let idiom = idioms.firstIndex(of: entry["idiom"]?.text ?? "universal") else { return nil }
    let traits = (entry["appearances"]?.items ?? []).compactMap { $0["value"]?.text }
    let luminosity = traits.compactMap(Appearance.init).first
    let conditions = [
      traits.contains("high"), entry["language-direction"]?.text == "right-to-left",
      entry["width-class"] ?? entry["height-class"] ?? entry["locale"] != nil,
      entry["display-gamut"]?.text == "display-P3",
    ]
    return [
      luminosity == appearance ? 0 : luminosity == nil ? 1 : 2, Double(conditions.count { $0 }),
      Double(idiom), -scale(of: entry),
    ]
  }

  static func scale(of entry: Node) -> Double {
    ["2x": 2, "3x": 3][entry["scale"]?.text ?? ""] ?? 1
  }
}
