/// An app's own texts in all its languages, read as iOS reads them. It equals only its copies.
public struct StringCatalog: Hashable, Sendable {
  /// How arguments are put into a text.
  public enum Format: String, CaseIterable, Sendable {
    /// As `String(format:)` does: numbers are the same in every language.
    case plain
    /// As `String(localized:)` does: numbers take the locale's digits and separators, and each `%@`
    /// keeps its own direction.
    case localized
  }

  /// The catalogue's locales as sorted tags, such as `de` and `pt-BR`. `Base` is not among them.
  public let locales: [String]
  /// The language that the app is written in, which is drawn where a translation is missing.
  public let sourceLocale: String
  /// The tables, which the model only carries to the stage that looks words up.
  package let handle: any AnyObject & Sendable

  package init(locales: [String], sourceLocale: String, handle: any AnyObject & Sendable) {
    self.locales = locales
    self.sourceLocale = sourceLocale
    self.handle = handle
  }

  /// Whether one is a copy of the other.
  public static func == (a: StringCatalog, b: StringCatalog) -> Bool { a.handle === b.handle }

  /// Hashes the catalogue's identity, not its texts.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(handle)) }
}
