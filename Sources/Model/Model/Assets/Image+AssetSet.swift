extension AssetSet {
  /// The files that an image is made from.
  package var imageFiles: [String] { Appearance.allCases.compactMap { picture(for: $0)?.path } }

  fileprivate func picture(for appearance: Appearance) -> (path: String, scale: Double)? {
    guard let entry = entry(of: "images", having: "filename", for: appearance),
      let name = entry["filename"]?.text
    else { return nil }
    return (FilePath.join(folder, name), Self.scale(of: entry))
  }
}

extension Image {
  /// Takes the sharpest picture for each appearance.
  package init(_ set: AssetSet) throws {
    func image(for appearance: Appearance) throws -> Image {
      guard let picture = set.picture(for: appearance) else {
        throw set.contents.error(
          set.kind == .colorset
            ? "this is a colour set, where an image is needed; name an .imageset"
            : "this image set has no picture for iOS; add one in Xcode")
      }
      var image = try Image(file: picture.path)
      image.scale = picture.scale
      image.isTemplate =
        set.contents["properties"]?["template-rendering-intent"]?.text == "template"
      return image
    }
    try self.init(light: image(for: .light), dark: image(for: .dark))
  }
}
