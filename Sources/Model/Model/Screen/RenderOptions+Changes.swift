extension RenderOptions {
  /// Options that were asked for, by a flag or an argument, over those of a spec.
  package struct Changes: Sendable {
    package var crop: Crop?
    package var padding: Double?
    package var scale: Double?
    package var showsDevice: Bool?

    package init() {}

    /// Those of `options` that are not the defaults.
    package init(_ options: RenderOptions) {
      crop = options.crop == .screen ? nil : options.crop
      padding = options.padding == 0 ? nil : options.padding
      scale = options.scale
      showsDevice = options.showsDevice ? true : nil
    }
  }

  /// A crop and a device frame exclude each other, so asking for one drops the other.
  package func applying(_ changes: Changes) -> RenderOptions {
    RenderOptions(
      crop: changes.crop ?? (changes.showsDevice == true ? .screen : crop),
      padding: changes.padding ?? padding, scale: changes.scale ?? scale,
      showsDevice: changes.showsDevice ?? (showsDevice && changes.crop != .card))
  }
}
