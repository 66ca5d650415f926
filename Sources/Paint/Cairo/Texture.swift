import AlertShotRaster

/// A raster that Cairo can read: four channels, with every row stored.
package struct Texture: Sendable {
  let raster: Raster

  package init(_ source: Raster) {
    raster = source.converted(channels: 4)
  }

  package var width: Int { raster.width }
  package var height: Int { raster.height }
}
