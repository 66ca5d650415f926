extension RenderOptions {
  /// Options that were asked for, by a flag or an argument, over those of a spec.
  package struct Changes: Sendable {
    package var crop: Crop?
    package var padding: Double?
    package var scale: Double?
    package var showsDevice: Bool?
    package var isCutout: Bool?

    package init() {}

    /// Those of `options` that are not the defaults.
    package init(_ options: RenderOptions) {
      crop = options.crop == .screen && !options.isCutout ? nil : options.crop
      padding = options.padding == 0 ? nil : options.padding
      scale = options.scale
      showsDevice = options.showsDevice ? true : nil
      isCutout = options.isCutout ? true : nil
    }
  }

  /// A device frame excludes a crop and a cutout, so asking for one drops the other. A cutout is
  /// cropped to the card unless another crop is asked for with it.
  package func applying(_ changes: Changes) -> RenderOptions {
    let asked = changes.crop ?? (changes.isCutout == true ? .card : nil)
    return RenderOptions(
      crop: asked ?? (changes.showsDevice == true ? .screen : crop),
      padding: changes.padding ?? padding, scale: changes.scale ?? scale,
      showsDevice: changes.showsDevice
        ?? (showsDevice && asked != .card && changes.isCutout != true),
      isCutout: changes.isCutout ?? (isCutout && changes.showsDevice != true))
  }
}
