import AlertShotKit

/// What tells a variant from the others of a run.
struct VariantLabel: Hashable, Sendable {
  let name: String
  let title: String
  let style: String
  let device: String
  let orientation: String
  let appearance: String
  let textSize: String
  let locale: String
  /// The lengths of the matrix's lists, in the order of `settings`.
  private let counts: [Int]

  init(_ variant: Variant, in matrix: Matrix) {
    name = variant.name
    title = variant.title
    style = variant.alert.style.name
    device = variant.screen.device.name
    orientation = variant.screen.orientation.rawValue
    appearance = variant.screen.appearance.rawValue
    textSize = variant.screen.textSize.rawValue
    locale = variant.screen.locale
    counts = matrix.counts
  }

  /// All that it is drawn with but the locale, whether or not its title says so.
  var screen: String { settings.dropLast().joined(separator: " ") }

  private var settings: [String] { [style, device, orientation, appearance, textSize, locale] }

  /// One variant's title, or such as `delete, quit (8 variants: ax1, ax3; de)`. A setting is left
  /// out if all its values are affected, since it then has no part in the fault.
  static func summary(of labels: [VariantLabel]) -> String {
    guard labels.count > 1 else { return labels.first?.title ?? "" }
    let settings = labels.map(\.settings)
    let telling = settings[0].indices.compactMap { axis -> String? in
      let values = settings.map { $0[axis] }.distinct
      return labels.contains { $0.counts[axis] > values.count } ? brief(values, most: 4) : nil
    }
    let which = telling.isEmpty ? "" : ": " + telling.joined(separator: "; ")
    let names = brief(labels.map(\.name).distinct, most: 2)
    return "\(names) (\(labels.count) variants\(which))"
  }
}
