import AlertShotDocuments
@_exported import AlertShotKit
import AlertShotScan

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
    /// For an alert that a scan found, a text that changes when the alert does.
    package let recipe: String
    /// What that scan found wrong with its texts.
    package let sourceFaults: [Diagnostic]
    /// For the entry that stands for a flow, its steps.
    package var script: FlowScript?
  }

  package let entries: [Entry]
  package let flow: Entry?
  /// Why some of its alerts are not among the entries.
  package let failures: [AlertShotError]
  /// The keys that have no effect where they stand. They fail nothing.
  public let warnings: [Diagnostic]
  /// What `scan` found in the app's source: what it could not read, faulty texts, and alerts that it
  /// could not make out.
  public let sourceDiagnostics: [Diagnostic]
  /// The parts of the app that were not read, so that some of its alerts may be missing.
  package var unreadable: [Diagnostic] { sourceDiagnostics.filter { $0.rule == .unreadableSource } }
  /// What the scan found wrong with the app as a whole, and with no one alert.
  package let appFaults: [Diagnostic]
  /// The files and folders that `scan` looked at.
  package let scanned: [String]
  /// What the top level's `lint` says.
  package let lint: LintSettings

  /// Every variant of every alert, in order.
  public var variants: [Variant] { entries.flatMap(\.variants) }

  /// Reads a file. An error names its line and column.
  public init(contentsOf url: URL) throws {
    var inputs: [String] = []
    try self.init(
      Document.read(url.path), name: FilePath.stem(url.path), folder: FilePath.parent(url.path),
      inputs: &inputs)
    if let failure = failures.first { throw failure }
  }

  /// Reads YAML or JSON text. `name` is the default for its alerts, and its paths start from `folder`.
  public init(text: String, name: String = "alert", folder: URL? = nil) throws {
    var inputs: [String] = []
    try self.init(
      Document.parse(Array(text.utf8), file: name), name: name, folder: folder?.path ?? ".",
      inputs: &inputs)
    if let failure = failures.first { throw failure }
  }

  /// `overrides` is a mapping of variant keys, whose paths start from the working folder. `inputs`
  /// gains every file that the spec names, even if it then fails. `view` says where each of those
  /// is to be read from.
  package init(
    _ root: Node, name: String, folder: String, overrides: Node? = nil,
    shelf: CatalogueShelf = CatalogueShelf(), view: @escaping (String) -> String = { $0 },
    inputs: inout [String]
  ) throws {
    let context = SpecContext(folder: folder, shelf: shelf)
    context.view = view
    defer { inputs += context.inputs }
    // A later release's spec would otherwise be refused for one of its keys.
    _ = try root.member("version").map { try Self.version($0, in: context) }
    let scan = try root.member("scan").map { node in
      let strings = try root.member("strings").flatMap {
        try Coding<StringCatalog>.catalog.optional($0, in: context)
      }
      return try Coding<Scan>.scan(strings: strings)(node, in: context)
    }
    let listed =
      try root.member("unreadable").map { try Coding<[Diagnostic]>.unreadable($0, in: context) }
      ?? []
    sourceDiagnostics = listed + (scan?.diagnostics ?? [])
    appFaults = sourceDiagnostics.filter {
      $0.rule == .unreadableSource || $0.topic == "no catalogue"
    }
    let isWhole = !sourceDiagnostics.contains { $0.rule == .unreadableSource }
    let top = try Self.coding(
      root, over: Self.blank(named: name, for: scan, in: context), in: context)
    var failures: [AlertShotError] = []
    var unread: [String] = []
    let drafts = try Self.items(of: root, scan: scan, isWhole: isWhole, in: context).compactMap {
      item in
      do {
        return (try item.read(over: top, in: context), item)
      } catch {
        failures.append(AlertShotError(error))
        unread += [item.written, item.found].compactMap { $0?.member("name")?.text }
        return nil
      }
    }
    let flags = Coding.record("the flags", top, AlertDraft.variantKeys(keepsNames: true))
    var count = 0
    var idle = IdleAlertKeys()
    let entries = try drafts.map { draft, item in
      let location = (item.found ?? item.written ?? root).location
      do {
        let draft =
          try overrides.map { node in
            try context.starting(from: ".") { try flags(node, over: draft, in: context) }
          } ?? draft
        let variants = try draft.variants()
        // Flags may leave out the very variants in which a key has its effect.
        if overrides == nil { idle.look(at: variants, in: [item.written ?? root, root]) }
        count += variants.count
        try Limits.checkVariants(count: count)
        let moments = Phase.allCases.flatMap { phase in
          (draft.moments[phase] ?? []).map { (phase, $0) }
        }
        return Entry(
          variants: variants, location: location, moments: moments, recipe: item.recipe,
          sourceFaults: item.faults)
      } catch {
        throw AlertShotError(error, at: location)
      }
    }
    self.entries = entries
    flow = root.member("flow").flatMap { node in
      let parts = zip(entries, drafts).map {
        FlowScript.Part(entry: $0, hasOwnBackground: $1.1.written?.member("background") != nil)
      }
      do {
        return try FlowScript.entry(
          node, named: top.name, parts: parts, unread: unread, in: context)
      } catch {
        failures.append(AlertShotError(error, at: node.location))
        return nil
      }
    }
    self.failures = failures
    scanned = scan?.inputs ?? []
    lint = top.lint
    let unused = idle.warnings + top.lint.warnings(amongAlerts: drafts.map(\.0.name))
    // A key of the top level may have its effect in an alert that could not be read.
    warnings = (context.warnings + (failures.isEmpty ? unused : [])).sorted {
      $0.place < $1.place
    }
  }

  /// Whether a file is a spec, and not another tool's that has one of a spec's keys.
  package static func resemblesSpec(_ root: Node) -> Bool {
    let names = AlertDraft.keys.map(\.name) + ["alerts", "flow", "scan", "version"]
    let keys = (root.members ?? []).map(\.key)
    // A mistyped key counts too, or its spec would be passed over for the very slip.
    let known = keys.compactMap { Suggestion.nearest(to: $0, in: names, edits: 1) }
    return known.count * 2 >= keys.count
      && !Set(known).isSubset(of: ["name", "app", "strings", "version"])
  }

  package static func scansApp(_ root: Node) -> Bool { root.member("scan") != nil }

  /// Whether a file found in a folder is a sound style or transition, which specs refer to.
  package static func isStyleOrTransition(_ root: Node, in folder: String) -> Bool {
    guard ["extends", "preset", "from", "present"].contains(where: { root.member($0) != nil })
    else { return false }
    let context = SpecContext(folder: folder)
    return (try? Coding<Transition>.transition(root, in: context)) != nil
      || (try? Coding<Style>.style(root, in: context)) != nil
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

  /// What the top level starts from: a scanned app's name and main catalogue.
  private static func blank(named name: String, for scan: Scan?, in context: SpecContext) throws
    -> AlertDraft
  {
    var draft = AlertDraft(name: name)
    draft.app = scan?.appName.map { Text($0) }
    guard let strings = scan?.strings else { return draft }
    draft.alert.strings = try context.starting(from: ".") {
      try Coding<StringCatalog>.catalog(Node(strings, at: FileLocation(file: name)), in: context)
    }
    return draft
  }

  /// With neither `alerts` nor `scan`, the top level is the one alert.
  private static func items(of root: Node, scan: Scan?, isWhole: Bool, in context: SpecContext)
    throws -> [AlertItem]
  {
    let list = root.member("alerts")
    guard list != nil || scan != nil else { return [AlertItem()] }
    if let list, list.items == nil || (isWhole && list.items?.isEmpty == true) {
      throw list.error("'alerts' needs a list of named alerts; start each with '- name:'")
    }
    if root.member("flow") == nil {
      context.warn(of: ["name": "beside 'alerts', each of which has its own; remove it"], in: root)
    }
    let items = AlertItem.merging(list?.items ?? [], into: scan)
    if items.isEmpty, isWhole, let key = root.member("scan") {
      throw key.error("no alert was found in this folder; name the folder of the app's own source")
    }
    return items
  }

  private static var version: Coding<Int> {
    var coding = Coding<Double>.number(1...1000).map { number in
      guard number == 1 || number == 2 else {
        throw AlertShotError(
          "this spec is of version \(number.text()), and only 1 and 2 are known; upgrade alertshot")
      }
      return Int(number)
    }
    coding.schema = { _ in ["enum": .array([.int(1), .int(2), "1", "2"])] }
    return coding
  }

  private static var coding: Coding<AlertDraft> {
    // Each of 'alerts' is read later, over the finished top level.
    let alerts = Coding<Void>(
      read: { _, _, _ in },
      schema: { ["type": "array", "items": AlertItem.coding.schema($0), "minItems": .int(1)] })
    let extras: [Key<AlertDraft>] = [
      Key("alerts", alerts, "Named alerts, which inherit the keys of the top level.") { _, _ in },
      Key(
        "scan", .unread(schema: Coding<Scan>.scan().schema),
        "An app's folder, whose alerts are found at each run."
      ) { _, _ in },
      Key(
        "unreadable", .unread(schema: Coding<[Diagnostic]>.unreadable.schema),
        "What 'alertshot scan' could not read when it printed this spec."
      ) { _, _ in },
      Key(
        "flow", .unread(schema: Coding<[WrittenStep]>.flow.schema),
        "Steps over the alerts, which 'animate --flow' plays."
      ) { _, _ in },
      Key("version", version, "It has no effect, and may be left out.") {
        _, _ in
      },
      Key("$schema", .string) { _, _ in },
    ]
    return .record("a spec", AlertDraft(name: ""), AlertDraft.keys + extras)
  }
}

extension Diagnostic {
  fileprivate var place: (String, Int, Int) {
    (location?.file ?? "", location?.line ?? 0, location?.column ?? 0)
  }
}
