extension Coding<RenderOptions> {
  static var output: Coding {
    // Of a frame and a crop or a cutout, one that is inherited gives way.
    let keys: [Key<RenderOptions>] = [
      Key("cutout", .flag, "Whether the card is drawn alone, on transparency, and cropped to.") {
        var changes = RenderOptions.Changes()
        changes.isCutout = $1
        $0 = $0.applying(changes)
      },
      Key("crop", Coding<RenderOptions.Crop>.choice("crop"), "The part of the screen that is kept.")
      {
        $0.showsDevice = $0.showsDevice && $1 == .screen
        $0.crop = $1
      },
      Key("padding", \.padding, .length, "Screen to keep round a cropped card."),
      Key("scale", optional: \.scale, .number(0.01...10_000), "Pixels to a point."),
      Key("frame", .flag, "Whether the device's body is drawn round the screen.") {
        $0.crop = $1 ? .screen : $0.crop
        $0.isCutout = $0.isCutout && !$1
        $0.showsDevice = $1
      },
    ]
    let yes: Node = ["enum": .array([.bool(true), "true", "yes", "on"])]
    func framed(with key: String, _ value: Node) -> Node {
      [
        "required": .array([.string(key), "frame"]),
        "properties": .object([(key, value), ("frame", yes)]),
      ]
    }
    let both = Node.anyOf(framed(with: "crop", ["const": "card"]), framed(with: "cutout", yes))
    let mapping = record("'output'", RenderOptions(), keys).constrained(["not": both])
    return mapping.afterReading { options, node, context in
      var named = RenderOptions(showsDevice: options.showsDevice)
      named.crop =
        try node.member("crop").map {
          try Coding<RenderOptions.Crop>.choice("crop")($0, in: context)
        } ?? .screen
      named.isCutout =
        try node.member("cutout").map { try Coding<Bool>.flag($0, in: context) } ?? false
      try named.validate()
    }.named("output")
  }
}
