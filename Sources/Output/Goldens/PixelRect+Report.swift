import AlertShotCore
import AlertShotGeometry

extension PixelRect {
  init(frameOf image: some RowSource) {
    self.init(x: 0, y: 0, width: image.width, height: image.height)
  }

  package var json: JSON {
    ["x": .int(x), "y": .int(y), "width": .int(width), "height": .int(height)]
  }

  var sizeJSON: JSON { ["width": .int(width), "height": .int(height)] }
  var sizeText: String { "\(width)x\(height) px" }
}
