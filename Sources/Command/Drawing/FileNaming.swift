/// How a variant's stills are named, and at which scales it is drawn.
struct FileNaming: Sendable {
  enum Scheme: String, CaseIterable, Sendable {
    /// `name.dark.png`, and `name.dark@2x.png` only among several scales.
    case plain
    /// `name~dark@2x.png`, by which DocC chooses a picture for each reader.
    case docc
  }

  /// One file of a variant.
  struct Still {
    let options: RenderOptions
    let stem: String
    /// What follows the stem, or the name of a file that the user gave.
    let ending: String
  }

  private let scheme: Scheme
  private let scales: [Double]

  /// With no `scales`, each variant has its own.
  init(_ scheme: Scheme, scales: [Double]) {
    self.scheme = scheme
    self.scales = scales.distinct
  }

  func stills(of variant: Variant, in matrix: Matrix, format: RenderedImage.Format) throws
    -> [Still]
  {
    var values = variant.values
    if scheme == .docc, let place = matrix.placeOfAppearance { values.remove(at: place) }
    let stem = FileName.stem(name: variant.name, values: values)
    let look = scheme == .docc && variant.screen.appearance == .dark ? "~dark" : ""
    // A vector file has its size in points, whatever the scale.
    let namesScale = scales.count > 1 || (scheme == .docc && format == .png)
    let own = variant.options.scale ?? variant.screen.device.scale
    return try (scales.isEmpty ? [own] : scales).map { scale in
      guard scheme != .docc || !namesScale || [1, 2, 3].contains(scale) else {
        throw AlertShotError(
          "DocC knows only the scales 1, 2 and 3, not \(scale.exactText); try '--scale 2,3'")
      }
      let density = namesScale && scale != 1 ? "@\(scale.exactText)x" : ""
      return Still(options: variant.options.at(scale: scale), stem: stem, ending: look + density)
    }
  }
}

extension Matrix {
  /// Where the appearance stands among a variant's values, if it does.
  fileprivate var placeOfAppearance: Int? {
    appearances.isEmpty ? nil : counts.prefix(3).count { $0 > 0 }
  }
}
