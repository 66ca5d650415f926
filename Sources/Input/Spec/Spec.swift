import AlertShotDocuments
@_exported import AlertShotKit

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A YAML or JSON file that describes alerts, and the screens to draw them on.
public struct Spec: Sendable {
  /// One named alert of the spec.
  package struct Entry: Sendable {
    package var variants: Variants
    package let location: FileLocation
    /// The frames that golden tests compare, beside the still.
    package let moments: [(phase: Phase, time: Double)]
  }

  package let entries: [Entry]
  /// The keys that have no effect where they stand. They fail nothing.
  public let warnings: [Diagnostic]

  /// Every variant of every alert, in order.
  public var variants: [Variant] { entries.flatMap(\.variants) }

  /// Reads a file. An error names its line and column.
  public init(contentsOf url: URL) throws {
    var inputs: [String] = []
    try self.init(
      Document.read(url.path), name: FilePath.stem(url.path), folder: FilePath.parent(url.path),
      inputs: &inputs)
  }

  /// Reads YAML or JSON text. `name` is the default for its alerts, and its paths start from `folder`.
  public init(text: String, name: String = "alert", folder: URL? = nil) throws {
    var inputs: [String] = []
    try self.init(
      Document.parse(Array(text.utf8), file: name), name: name, folder: folder?.path ?? ".",
      inputs: &inputs)
  }

  /// `overrides` is a mapping of variant keys, whose paths start from the working folder. `inputs`
  /// gains every file that the spec names, even if it then fails.
  package init(
    _ root: Node, name: String, folder: String, overrides: Node? = nil, inputs: inout [String]
  ) throws {
    let context = SpecContext(folder: folder)
    defer { inputs += context.inputs }
    let top = try Self.coding(root, over: AlertDraft(name: name), in: context)
    var drafts = [(top, root.location)]
    if let list = root.member("alerts") {
      guard let items = list.items, !items.isEmpty else {
        throw list.error("'alerts' needs a list of named alerts; start each with '- name:'")
      }
      let coding = Self.alertCoding
      drafts = try items.map { item in
        let draft = try coding(item, over: top, in: context)
        guard item.member("name") != nil else {
          throw item.error("each of 'alerts' needs a name; add 'name'")
        }
        return (draft, item.location)
      }
    }
    let flags = Coding.record("the flags", top, AlertDraft.variantKeys(keepsNames: true))
    var count = 0
    entries = try drafts.map { draft, location in
      do {
        let draft =
          try overrides.map { node in
            try context.starting(from: ".") { try flags(node, over: draft, in: context) }
          } ?? draft
        let variants = try draft.variants()
        count += variants.count
        try Limits.checkVariants(count: count)
        let moments = Phase.allCases.flatMap { phase in
          (draft.moments[phase] ?? []).map { (phase, $0) }
        }
        return Entry(variants: variants, location: location, moments: moments)
      } catch {
        throw AlertShotError(error, at: location)
      }
    }
    warnings = context.warnings
  }

  /// Whether a file has any key that says something of an alert.
  package static func describesAlert(_ root: Node) -> Bool {
    (AlertDraft.keys.map(\.name) + ["alerts"]).contains { $0 != "name" && root.member($0) != nil }
  }

  /// Throws unless the file is a style or a transition.
  package static func checkIncludedFile(_ path: String) throws {
    let root = try Document.read(path)
    let context = SpecContext(folder: FilePath.parent(path))
    guard (try? Coding<Transition>.transition(root, in: context)) == nil else { return }
    _ = try Coding<Style>.style(root, in: context)
  }

  /// Whether a file found in a folder is a style or a transition that specs refer to.
  package static func isIncludedFile(_ root: Node) -> Bool {
    root.member("extends") ?? root.member("preset") ?? root.member("from") ?? root.member("present")
      != nil
  }

  /// The JSON Schema of a spec.
  package static var schema: JSON {
    let definitions = SchemaDefinitions()
    let body = coding.schema(definitions).members ?? []
    let head: JSON = [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": "AlertShot spec",
    ]
    return .object((head.members ?? []) + body + [("$defs", .object(definitions.schemas))])
  }

  private static var alertCoding: Coding<AlertDraft> {
    .record("an alert", AlertDraft(name: ""), AlertDraft.keys)
  }

  private static var coding: Coding<AlertDraft> {
    // Each of 'alerts' is read later, over the finished top level.
    let alerts = Coding<Void>(
      read: { _, _, _ in }, schema: { ["type": "array", "items": alertCoding.schema($0)] })
    let version = Coding<Double>.number(1...1000).checked {
      guard $0 == 1 else {
        throw AlertShotError(
          "this spec is of version \($0.text()), and only 1 is known; upgrade alertshot")
      }
    }
    let extras: [Key<AlertDraft>] = [
      Key("alerts", alerts, "Named alerts, which inherit the keys of the top level.") { _, _ in },
      Key("version", version, "The format's version: 1.") { _, _ in },
      Key("$schema", .string) { _, _ in },
    ]
    return .record("a spec", AlertDraft(name: ""), AlertDraft.keys + extras)
  }
}

extension Style {
  /// Reads a style from YAML or JSON text, such as `{extends: ios18, card: {width: 300}}`. Its
  /// paths start from `folder`.
  public init(text: String, folder: URL? = nil) throws {
    let root = try Document.parse(Array(text.utf8), file: "style")
    self = try Coding<Style>.style(root, in: SpecContext(folder: folder?.path ?? "."))
  }

  /// Reads a style from a YAML or JSON file: a mapping with `extends:` and the values that differ.
  public init(contentsOf url: URL) throws {
    let name = Node(
      .scalar("./" + FilePath.name(url.path), isPlain: false), at: FileLocation(file: url.path))
    self = try Coding<Style>.style(name, in: SpecContext(folder: FilePath.parent(url.path)))
  }
}
