/// What in the source or the strings has made a variant change. Variants that share an edit are
/// one entry of a review, whatever their languages and alerts.
package struct Edits: Sendable {
  /// What each edit is known by: a key, the words of a text that has none, or a variant's name.
  package private(set) var names: [String] = []
  package let locale: String
  package let isInSourceLanguage: Bool
  /// Whether a text that was translated no longer is.
  package private(set) var losesTranslation: Bool = false

  /// For a variant that has come or gone.
  init(of scene: Scene, alert: String) {
    names = ["alert " + alert]
    locale = scene.screen.locale
    isInSourceLanguage = locale == scene.alert.strings?.sourceLocale ?? locale
  }

  init(from old: Scene, to new: Scene, alert: String) {
    self.init(of: new, alert: alert)
    let (then, now) = (Self.texts(of: old), Self.texts(of: new))
    let changed = Set(then).symmetricDifference(now).map(\.name).sorted().distinct
    if Self.outline(of: old) != Self.outline(of: new) {
      names += changed
    } else if !changed.isEmpty {
      names = changed
    }
    losesTranslation = Self.gaps(in: new) > Self.gaps(in: old)
  }

  private struct Shown: Hashable {
    let name: String
    /// In every form, and before any value is put in.
    let words: [String]
  }

  private static func texts(of scene: Scene) -> [Shown] {
    scene.elements.flatMap { element -> [Shown] in
      let lookups = element.facts?.wording.lookups ?? []
      guard lookups.isEmpty else {
        return lookups.map(\.translation).map {
          Shown(name: "key " + $0.key, words: $0.entry.message.units.map(\.text))
        }
      }
      return element.text.map { [Shown(name: "text " + (element.key ?? $0), words: [$0])] } ?? []
    }
  }

  /// All but its words.
  private static func outline(of scene: Scene) -> [AnyHashable] {
    let alert = scene.alert
    return [
      scene.styleName, alert.kind, alert.transition, alert.fields.map(\.isSecure), alert.hasTexts,
      alert.buttons.map { [$0.role, $0.isPreferred, $0.isEnabled] as [AnyHashable] },
    ]
  }

  private static func gaps(in scene: Scene) -> Int {
    scene.elements.flatMap { $0.facts?.wording.lookups ?? [] }.count {
      $0.translation.resolution.gap != nil
    }
  }
}
