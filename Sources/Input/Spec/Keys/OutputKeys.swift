import AlertShotKit

extension Coding<RenderOptions> {
  static var output: Coding {
    // Of a crop and a frame, one that is inherited gives way.
    let keys: [Key<RenderOptions>] = [
      Key("crop", Coding<RenderOptions.Crop>.choice("crop"), "The part of the screen that is kept.")
      {
        $0.showsDevice = $0.showsDevice && $1 == .screen
        $0.crop = $1
      },
      Key("padding", \.padding, .length, "Screen to keep round a cropped card."),
      Key("scale", optional: \.scale, .number(0.01...10_000), "Pixels to a point."),
      Key("frame", .flag, "Whether the device's body is drawn round the screen.") {
        $0.crop = $1 ? .screen : $0.crop
        $0.showsDevice = $1
      },
    ]
    let both: JSON = [
      "required": .array(["crop", "frame"]),
      "properties": [
        "crop": ["const": "card"], "frame": ["enum": .array([.bool(true), "true", "yes", "on"])],
      ],
    ]
    let mapping = record("'output'", RenderOptions(), keys).constrained(["not": both])
    return Coding(
      read: { node, current, context in
        let options = try mapping(node, over: current, in: context)
        guard options.showsDevice, let crop = node.member("crop") else { return options }
        let named = try Coding<RenderOptions.Crop>.choice("crop")(crop, in: context)
        try RenderOptions(crop: named, showsDevice: true).validate()
        return options
      }, schema: mapping.schema
    ).named("output")
  }
}
