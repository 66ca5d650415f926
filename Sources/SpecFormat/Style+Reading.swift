extension Style {
  /// Reads a style from YAML or JSON text, such as `{extends: ios18, card: {width: 300}}`. Its
  /// paths start from `folder`.
  public init(text: String, folder: URL? = nil) throws {
    let root = try Document.parse(Array(text.utf8), file: "style")
    self = try Coding<Style>.style(root, in: SpecContext(folder: folder?.path ?? "."))
  }

  /// Reads a style from a YAML or JSON file: a mapping with `extends:` and the values that differ.
  public init(contentsOf url: URL) throws {
    let name = Node(
      .scalar("./" + FilePath.name(url.path), isPlain: false), at: FileLocation(file: url.path))
    self = try Coding<Style>.style(name, in: SpecContext(folder: FilePath.parent(url.path)))
  }
}
