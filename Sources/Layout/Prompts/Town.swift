/// A made-up town, in a street map's colours. The origin is in its middle.
enum Town {
  static let ground = Color(hex: 0xF7F4EB, dark: 0x2F3A48)

  private static let building = Color(hex: 0xEBE8E4, dark: 0x384454)
  private static let park = Color(hex: 0xC3E4A4, dark: 0x1F5A4B)
  private static let water = Color(hex: 0xA5DAF5, dark: 0x213A7A)
  private static let kerb = Color(hex: 0xDCE0E0, dark: 0x2A3440)
  private static let street = Color(hex: 0xFFFFFF, dark: 0x55647A)
  private static let highway = Color(hex: 0xCDD2D8, dark: 0x8290A6)

  /// The lines of the street plan, before it is bent.
  private static let avenues: [Double] = [
    -250, -222, -188, -162, -131, -108, -76, -52, -24, 0, 31, 55, 87, 112, 143, 168, 200, 226, 255,
  ]
  private static let streets: [Double] = [
    -160, -141, -120, -103, -80, -62, -39, -21, 0, 19, 42, 60, 82, 99, 121, 140, 160,
  ]
  /// By avenue and street.
  private static let parks = [(5, 5), (12, 3), (13, 3), (12, 4), (7, 10), (14, 9), (3, 12)]

  private static let light = draw(.light)
  private static let dark = draw(.dark)

  static func marks(in appearance: Appearance) -> [Mark] { appearance == .dark ? dark : light }

  private static func draw(_ appearance: Appearance) -> [Mark] {
    let grid =
      avenues.map { x in streets.map { Point(x: x, y: $0) } }
      + streets.map { y in avenues.map { Point(x: $0, y: y) } }
    let lanes = Path(grid.flatMap { Path(through: $0).segments }).mapped(bent)
    let lawns = Path(parks.flatMap { Path(plot($0, $1)).segments }).mapped(bent)
    let river = curve([-260, 20, -120, 10, -90, 90, 40, 170])
    let road = curve([-260, -5, -70, -20, -40, -25, 0, 0], [50, 32, 130, 70, 260, 150])
    let crossing = curve([66, -170, 60, -40, 30, 20, 5, 170])
    return [
      .fill(buildings.mapped(bent), building[appearance]),
      .stroke(lanes, kerb[appearance], width: 3),
      .stroke(lanes, street[appearance], width: 1.8),
      .fill(lawns, park[appearance]),
      .stroke(river, water[appearance], width: 15),
      .stroke(crossing, kerb[appearance], width: 5.5),
      .stroke(crossing, street[appearance], width: 4),
      .stroke(road, highway[appearance], width: 6),
    ]
  }

  /// A row of houses along each side of every plot.
  private static var buildings: Path {
    var segments: [Path.Segment] = []
    for avenue in avenues.indices.dropLast() {
      for street in streets.indices.dropLast() {
        let plot = plot(avenue, street).inset(by: 1.5)
        for house in 0..<6 where (avenue * 7 + street * 5 + house * 3) % 11 > 1 {
          let lot = Rect(
            x: plot.x + plot.width * Double(house % 3) / 3,
            y: plot.y + plot.height * Double(house / 3) / 2, width: plot.width / 3,
            height: plot.height / 2)
          segments += Path(lot.inset(by: 0.6)).segments
        }
      }
    }
    return Path(segments)
  }

  private static func plot(_ avenue: Int, _ street: Int) -> Rect {
    Rect(enclosing: [0, 1].map { Point(x: avenues[avenue + $0], y: streets[street + $0]) })
      .inset(by: 1.5)
  }

  /// Turned and bowed, so that the plan does not look like graph paper.
  private static func bent(_ point: Point) -> Point {
    Point(
      x: 0.96 * point.x - 0.24 * point.y + point.y * point.y / 1400,
      y: 0.2 * point.x + 0.96 * point.y + point.x * point.x / 1600)
  }

  /// A start and a cubic, then perhaps another cubic, as x and y in turn.
  private static func curve(_ first: [Double], _ second: [Double] = []) -> Path {
    let numbers = first + second
    let points = stride(from: 0, to: numbers.count, by: 2).map {
      Point(x: numbers[$0], y: numbers[$0 + 1])
    }
    let curves = stride(from: 1, to: points.count, by: 3).map {
      Path.Segment.curve(points[$0], points[$0 + 1], points[$0 + 2])
    }
    return Path([.move(points[0])] + curves)
  }
}
