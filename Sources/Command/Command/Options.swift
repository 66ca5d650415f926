import AlertShotArguments
import AlertShotGoldens
import AlertShotSpec

/// Options that several commands share.
enum Options {
  static let output = Option("output", short: "o", value: "PATH", help: "Where to write.")
  static let jobs = Option(
    "jobs", short: "j", value: "N", help: "Threads to use. Default: one for each core.")
  static let compression = Option(
    "compression", value: "LEVEL", choices: names(Compression.self),
    help: "PNG compression. Default: fast.")
  static let phase = Option(
    "phase", value: "PHASE", choices: names(Phase.self), help: "The phase. Default: present.")
  static let fps = Option("fps", value: "N", help: "Frames a second. Default: 60.")
  static let hold = Option(
    "hold", value: "SECONDS", help: "The time at rest in a cycle. Default: 1.")
  static let columns = Option(
    "columns", value: "N", help: "Images in each row of a sheet or a strip.")

  static let crop = Option(
    "crop", value: "PART", choices: names(RenderOptions.Crop.self),
    help: "Keep only the card and its shadow.")
  static let padding = Option(
    "padding", value: "POINTS", help: "Screen to keep round a cropped card. Default: 0.")
  static let scale = Option("scale", value: "N", help: "Pixels to a point. Default: the device's.")
  static let frame = Option("frame", help: "Draw the device's body round the screen.")
  static let picture = [crop, padding, scale, frame]

  static let tolerance = Option(
    "tolerance", value: "N", help: "Let each channel differ by N of 255. Default: 0.")
  static let maxPixels = Option("max-pixels", value: "N", help: "Let N pixels differ. Default: 0.")
  static let perceptual = Option(
    "perceptual", value: "T",
    help: "Compare by the YIQ measure, with a threshold from 0 to 1, ignoring anti-aliasing.")
  static let ignore = Option(
    "ignore", value: "X,Y,W,H", repeats: true, help: "Leave out a region, in pixels.")
  static let comparison = [tolerance, maxPixels, perceptual, ignore]

  private static let listed = "; a list with commas, or all."
  static let background = Option(
    "background", value: "IMAGE", help: "An image, a colour, app, system or transparent.")
  /// Each overrides the spec's key of the same name.
  static let variants = [
    Option(
      "style", value: "NAME", choices: BuiltIn.styles.names, repeats: true,
      help: "A style or its file" + listed),
    Option(
      "device", value: "NAME", choices: BuiltIn.devices.names, repeats: true,
      help: "A device" + listed),
    Option(
      "orientation", value: "NAME", choices: names(Orientation.self), repeats: true,
      help: "An orientation" + listed),
    Option(
      "appearance", value: "NAME", choices: names(Appearance.self), repeats: true,
      help: "An appearance" + listed),
    Option(
      "text-size", value: "SIZE", choices: names(TextSize.self), repeats: true,
      help: "A Dynamic Type size" + listed),
    Option("locale", value: "TAG", repeats: true, help: "A locale or a pseudo-locale" + listed),
    background,
  ]

  static func names<Value: CaseIterable & RawRepresentable>(_ type: Value.Type) -> [String]
  where Value.RawValue == String {
    type.allCases.map(\.rawValue)
  }
}

extension Arguments {
  func number(_ option: Option, _ quantity: Quantity = .plain, in range: ClosedRange<Double>) throws
    -> Double?
  {
    try value(option) { try quantity.read($0, in: range) }
  }

  /// Every value of an option that repeats or takes a list with commas.
  func list(_ option: Option) -> [String] {
    texts(option).flatMap { $0.split(separator: ",") }.map(\.trimmed)
  }

  /// Warns of an option that was given although `need` is not met.
  func warnIfIdle(_ option: Option, without need: String, isMet: Bool) {
    guard has(option), !isMet else { return }
    Console.message("alertshot: warning: --\(option.name) has no effect without \(need)")
  }

  func outputPath() throws -> String {
    guard let path = text(Options.output), !path.isEmpty else {
      throw AlertShotError("there is nowhere to write; add '-o PATH'")
    }
    guard path != "-" else {
      throw AlertShotError("images are not written to standard output; give '-o' a path")
    }
    return path
  }

  func jobs() throws -> Int { try int(Options.jobs, in: 1...1024) ?? Parallel.coreCount }
  func phase() throws -> Phase? { try choice(Options.phase, as: Phase.self) }
  func fps() throws -> Double { try number(Options.fps, .rate, in: 0.01...1000) ?? 60 }
  func hold() throws -> Double {
    try number(Options.hold, .seconds, in: 0...Limits.seconds) ?? Timeline.defaultHold
  }
  func encoder() throws -> PNGEncoder {
    .shared(try choice(Options.compression, as: Compression.self) ?? .fast)
  }

  func renderOptions() throws -> RenderOptions {
    let crop = try choice(Options.crop, as: RenderOptions.Crop.self)
    guard crop == .card || !has(Options.padding) else {
      throw AlertShotError("--padding is kept round a cropped card; add '--crop card'")
    }
    let options = RenderOptions(
      crop: crop ?? .screen, padding: try number(Options.padding, .points, in: 0...100_000) ?? 0,
      scale: try number(Options.scale, in: 0.01...10_000), showsDevice: has(Options.frame))
    try options.validate()
    return options
  }

  func tolerance() throws -> Tolerance {
    let regions = try texts(Options.ignore).map { text in
      let numbers = text.split(separator: ",").map { Int($0.trimmed) ?? -1 }
      guard numbers.count == 4, numbers.allSatisfy((0...1_000_000).contains) else {
        throw AlertShotError(
          "--ignore: '\(text)' is not a region; write x,y,width,height in pixels, such as 0,0,1179,177"
        )
      }
      return PixelRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
    }
    return try Tolerance(
      channel: int(Options.tolerance, in: 0...255) ?? 0,
      maxPixels: int(Options.maxPixels, in: 0...Limits.imagePixels) ?? 0,
      perceptual: number(Options.perceptual, in: 0...1), ignoring: regions)
  }

  /// The variant flags as a spec's mapping, or `nil` if there are none.
  var overrides: Node? {
    let members = Options.variants.filter(has).map { option in
      let place = FileLocation(file: "--" + option.name)
      // A colour may hold commas, and a background is never a list.
      let texts = option.name == Options.background.name ? texts(option) : list(option)
      let items = texts.map { Node(.scalar($0, isPlain: false), at: place) }
      return Node.Member(
        key: option.name, keyLocation: place,
        value: items.count == 1 ? items[0] : Node(.sequence(items), at: place))
    }
    return members.isEmpty
      ? nil : Node(.mapping(members), at: FileLocation(file: "the command line"))
  }
}
