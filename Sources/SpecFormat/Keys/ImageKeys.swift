extension Coding<Image> {
  /// A file, an image set, or `{light, dark}`.
  static var image: Coding {
    let path = scalar("the path of an image", schema: ["type": "string"]) { try $1.image($0) }
    typealias Pair = (light: Image?, dark: Image?)
    let keys: [Key<Pair>] = [
      Key("light", path) { $0.light = $1 }, Key("dark", path) { $0.dark = $1 },
    ]
    return Coding<Pair>.record("a pair of images", (nil, nil), keys)
      .constrained(.requiring("light", "dark"))
      .map {
        guard let light = $0.light, let dark = $0.dark else {
          throw AlertShotError("a pair of images needs both 'light' and 'dark'; add the other")
        }
        return Image(light: light, dark: dark)
      }.orScalar(path).named("image")
  }
}

extension SpecContext {
  /// An image file, or an image set.
  func image(_ typed: String) throws -> Image {
    try open(typed) { try Image(path: $0, in: files) }
  }

  /// A colour in any of its spellings, or a colour set.
  func color(_ typed: String, otherNames: [String] = []) throws -> Color {
    guard AssetSet.Kind(path: typed) != nil else {
      return try ColorSyntax.read(typed, otherNames: otherNames)
    }
    return try open(typed) { try Color(path: $0, in: files) }
  }
}
