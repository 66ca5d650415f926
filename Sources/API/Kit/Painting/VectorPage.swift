import AlertShotCairo
import AlertShotRaster

/// A still as a vector document: the screen as a picture, and the card as shapes over it.
struct VectorPage {
  /// In points.
  let size: Size
  /// One colour, where the whole screen is one.
  let screenColor: RGBA?
  /// The window's pixels without the card.
  let screen: Composite
  /// From the card's resting place to the page.
  let cardTransform: Transform
  let cardOpacity: Double
  /// The card's material: where its pixels lie on the page, and the outline that they show in.
  let frost: (raster: Raster, frame: Rect, outline: Path)?
  let renderer: Renderer

  init(_ renderer: Renderer, sample: Sample) throws {
    guard renderer.bezel == nil else {
      throw AlertShotError(
        "a device frame is drawn only in raster images; write a PNG, or leave the frame out")
    }
    guard sample.card.transform.isAffine, sample.card.opacity == 0 || sample.card.opacity == 1
    else {
      throw AlertShotError(
        "a card that is in perspective or half faded has no vector form; write a PNG")
    }
    try Memory.check(width: renderer.window.width, height: renderer.window.height, copies: 5)
    let layers = renderer.layers(sample)
    let page = renderer.window.rect.scaled(by: 1 / renderer.scale)
    var screen = layers.composite(card: nil)
    screen.window = renderer.window
    let isFlat = layers.backdrop.raster.isFlat && layers.isAtRest
    var corner = screen
    (corner.window.width, corner.window.height) = (1, 1)
    let pixel = SIMD4<Double>(Bitmap(corner)[0, 0]) / 255
    screenColor = isFlat ? RGBA(red: pixel.x, green: pixel.y, blue: pixel.z, alpha: pixel.w) : nil
    let area = renderer.area(of: renderer.scene.stage.card, transform: sample.card.transform)
    let toPage = sample.card.transform.then(Transform(translation: page.origin * -1))
    frost = renderer.scene.material.flatMap { glass in
      guard !area.isEmpty else { return nil }
      // A blur loses nothing at a fraction of the size.
      let small = layers.frost(glass, channels: 3).raster(of: area).reduced(
        by: max(1, Int(saturating: renderer.scale * 2)))
      let frame = area.rect.scaled(by: 1 / renderer.scale).offset(by: page.origin * -1).inset(
        by: -1)
      return (small, frame, glass.outline.mapped(toPage.apply))
    }
    size = page.size
    cardTransform = toPage
    cardOpacity = cardTransform.inverse == nil ? 0 : sample.card.opacity
    self.screen = screen
    self.renderer = renderer
  }

  func pdf() throws -> [UInt8] {
    try Surface.pdf(size: size) { canvas in
      if let screenColor {
        canvas.add(Path(Rect(size: size)))
        canvas.fill(screenColor)
      } else {
        canvas.draw(Texture(screen.raster), in: Rect(size: size))
      }
      guard cardOpacity > 0 else { return }
      canvas.saved {
        canvas.concatenate(cardTransform)
        renderer.shadowPainter.draw(on: canvas)
      }
      if let frost {
        canvas.saved {
          canvas.clip(to: frost.outline)
          canvas.draw(Texture(frost.raster), in: frost.frame)
        }
      }
      canvas.concatenate(cardTransform)
      renderer.painter.draw(on: canvas)
    }
  }
}
