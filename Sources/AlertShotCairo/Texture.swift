import AlertShotRaster

/// A raster in the byte order that Cairo reads.
package struct Texture: Sendable {
  let raster: Raster

  package init(_ source: consuming Raster) {
    var raster =
      source.channels == 4 && !source.isFlat ? consume source : source.converted(channels: 4)
    raster.swapRedAndBlue()
    self.raster = raster
  }

  package var width: Int { raster.width }
  package var height: Int { raster.height }
}
