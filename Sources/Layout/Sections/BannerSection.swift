/// The picture across the top. It is the first to give way, and is then cropped.
struct BannerSection: Section {
  let image: Image
  let height: Double?
  let width: Double
  let context: LayoutContext

  var naturalHeight: Double {
    context.snapped(height ?? width * image.size.height / image.size.width)
  }
  var layoutPriority: Int { 0 }

  func leastHeight(in cardHeight: Double) -> Double {
    min(naturalHeight, context.snapped(cardHeight / 5))
  }

  func block(within room: Double) -> Block {
    let frame = Rect(x: 0, y: 0, width: width, height: max(0, min(naturalHeight, room)))
    var block = Block(height: frame.height, reachesCorners: true)
    block.add(.banner, frame: frame, marks: [.picture(.image(image), in: frame)])
    return block
  }
}
