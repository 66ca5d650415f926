extension Variant {
  /// Its value for each setting that a matrix can list, whether or not its own does.
  package var settings: [String] {
    [
      alert.style.name, screen.device.name, screen.orientation.rawValue,
      screen.appearance.rawValue, screen.textSize.rawValue, screen.locale,
    ]
  }
}

/// What tells a variant from the others of a run.
struct VariantLabel: Hashable, Sendable {
  private static let settingNames = [
    "style", "device", "orientation", "appearance", "textSize", "locale",
  ]

  let name: String
  let title: String
  /// Its value for each of `settingNames`.
  private let settings: [String]
  /// The lengths of the matrix's lists, in the order of `settings`.
  private let counts: [Int]

  /// Its values beyond those of the matrix, for a screen that lint adds.
  private let extras: [String]

  init(_ variant: Variant, in matrix: Matrix) {
    extras = Array(variant.values.dropFirst(matrix.counts.count { $0 > 0 }))
    name = variant.name
    title = variant.title
    settings = variant.settings
    counts = matrix.counts
  }

  /// All that it is drawn with but the locale, whether or not its title says so.
  var screen: String { settings.dropLast().joined(separator: " ") }

  var locale: String? { settings.last }
  var settingsJSON: Node { .object(zip(Self.settingNames, settings).map { ($0, .string($1)) }) }

  /// One variant's title, or such as `delete, quit (8 variants: ax1, ax3; de)`. A setting is left
  /// out if all its values are affected, since it then has no part in the fault.
  static func summary(of labels: [VariantLabel]) -> String {
    guard labels.count > 1 else { return labels.first?.title ?? "" }
    let settings = labels.map(\.settings)
    let telling = settings[0].indices.compactMap { axis -> String? in
      let values = settings.map { $0[axis] }.distinct
      return labels.contains { $0.counts[axis] > values.count } ? brief(values, most: 4) : nil
    }
    let tried = labels.allSatisfy { $0.extras == labels[0].extras } ? labels[0].extras : []
    let which = (telling + tried).isEmpty ? "" : ": " + (telling + tried).joined(separator: "; ")
    let names = brief(labels.map(\.name).distinct, most: 2)
    return "\(names) (\(labels.count) variants\(which))"
  }
}
