/// Every declaration of the app, found by name or by place.
final class Index: Sendable {
  /// A file with its declarations.
  struct Unit: Sendable {
    var file: SourceFile
    var declarations: [Declaration]

    init(_ file: SourceFile) {
      self.file = file
      declarations = Declaration.all(in: file)
    }

    /// The function or property whose code holds a token.
    func declaration(around position: Int) -> Declaration? {
      let earlier = declarations.indices.firstWhereSorted {
        declarations[$0].span.lowerBound > position
      }
      return declarations[safe: earlier - 1].flatMap {
        $0.code(around: position) == nil ? nil : $0
      }
    }
  }

  /// One declaration: its unit, and its place there.
  private struct Entry {
    var unit: Int32
    var declaration: Int32
  }

  private struct Member: Hashable {
    var owner: Spelling
    var name: Spelling
  }

  /// All the ancestors of the classes that alerts are made of.
  static let uiKitParents = [
    "UIAlertController": ["UIViewController", "UIResponder", "NSObject"],
    "UIAlertAction": ["NSObject"],
    "UITextField": ["UIControl", "UIView", "UIResponder", "NSObject"],
  ]

  let units: [Unit]
  /// Whether the app has both languages.
  let isMixed: Bool
  private let byName: [Spelling: [Entry]]
  private let byMember: [Member: [Entry]]
  /// Types and their extensions, by full name.
  private let types: [String: [Entry]]
  private let lineages: [String: [String]]

  init(_ units: [Unit]) {
    self.units = units
    isMixed = Set(units.map(\.file.language)).count > 1
    var byName: [Spelling: [Entry]] = [:]
    var byMember: [Member: [Entry]] = [:]
    var types: [String: [Entry]] = [:]
    for (number, unit) in units.enumerated() {
      for (place, declaration) in unit.declarations.enumerated() {
        let entry = Entry(unit: Int32(number), declaration: Int32(place))
        if declaration.isType || declaration.kind == .extension {
          types[declaration.fullName, default: []].append(entry)
        }
        guard declaration.kind != .extension else { continue }
        let name = Spelling(declaration.name.utf8)
        byName[name, default: []].append(entry)
        byMember[Member(owner: Spelling(declaration.owner.utf8), name: name), default: []]
          .append(entry)
      }
    }
    self.byName = byName
    self.byMember = byMember
    self.types = types
    let parents = types.mapValues {
      $0.flatMap { units[Int($0.unit)].declarations[Int($0.declaration)].parents }
    }
    .merging(Self.uiKitParents, uniquingKeysWith: +)
    lineages = Dictionary(
      uniqueKeysWithValues: parents.keys.map { ($0, Self.lineage(of: $0, parents: parents)) })
  }

  func declares(_ name: String) -> Bool { byName[Spelling(name.utf8)] != nil }

  /// Those of any owner. A name that is too common to tell anything gives none.
  func declarations(named name: String) -> [Declaration] {
    let entries = byName[Spelling(name.utf8)] ?? []
    return entries.count > 256 ? [] : entries.map(declaration).filter { $0.name == name }
  }

  /// The members of one type and of its extensions; with no owner, the top level's.
  func declarations(named name: String, of owner: String) -> [Declaration] {
    byMember[Member(owner: Spelling(owner.utf8), name: Spelling(name.utf8))]?.map(declaration) ?? []
  }

  /// The app's own type of that full name. `nil` for one that it only extends.
  func type(_ fullName: String) -> Declaration? {
    types[fullName]?.lazy.map(declaration).first(where: \.isType)
  }

  /// The stored properties of a type's instances, in order.
  func storedProperties(of fullName: String) -> [Declaration] {
    members(of: fullName).filter { $0.isStored && !$0.isStatic }
  }

  func cases(of fullName: String) -> [Declaration] {
    members(of: fullName).filter { $0.kind == .enumerationCase }
  }

  /// The files of a member's type and of that type's extensions.
  func units(declaring member: Declaration) -> [Unit] {
    let entries =
      types[member.owner] ?? byMember[Member(owner: "", name: Spelling(member.name.utf8))] ?? []
    return Set(entries.map(\.unit)).sorted().map { units[Int($0)] }
  }

  /// A type, then its superclasses and protocols, nearest first.
  func lineage(of fullName: String) -> [String] { lineages[fullName] ?? [fullName] }

  /// The app's types that inherit from one, sorted.
  func descendants(of ancestor: String) -> [String] {
    lineages.filter { $0.value.dropFirst().contains(ancestor) }.keys.sorted()
  }

  /// The full name of the type that `written` means inside `owner`. Aliases are followed.
  func fullName(of written: String, inside owner: String, depth: Int = 0) -> String {
    if written == "Self" { return owner }
    let dot = written.utf8.firstIndex(of: UInt8(ascii: ".")) ?? written.endIndex
    let first = String(written[..<dot])
    guard declares(first), depth < 8 else { return written }
    let found = owner.enclosingNames.lazy.compactMap { scope in
      self.declarations(named: first, of: scope).first { $0.isType || $0.kind == .alias }
    }.first
    guard let found else { return written }
    let base =
      found.type.map { fullName(of: $0.name, inside: found.owner, depth: depth + 1) }
      ?? found.fullName
    return base + written[dot...]
  }

  /// Those in the type's own declaration, and not in its extensions.
  private func members(of fullName: String) -> [Declaration] {
    guard let entry = types[fullName]?.first(where: { declaration($0).isType }) else { return [] }
    let span = declaration(entry).span
    return units[Int(entry.unit)].declarations[Int(entry.declaration)...]
      .prefix { span.contains($0.span.lowerBound) }.filter { $0.owner == fullName }
  }

  private static func lineage(of type: String, parents: [String: [String]]) -> [String] {
    var lineage = [type]
    var next = 0
    while next < lineage.count, lineage.count < ScanLimits.items {
      for parent in parents[lineage[next]]?.prefix(ScanLimits.items) ?? []
      where !lineage.contains(parent) {
        lineage.append(parent)
      }
      next += 1
    }
    return lineage
  }

  private func declaration(_ entry: Entry) -> Declaration {
    units[Int(entry.unit)].declarations[Int(entry.declaration)]
  }
}

extension String {
  /// For `A.B`: `A.B`, `A`, and the top level's empty name.
  var enclosingNames: [String] {
    guard !isEmpty else { return [""] }
    let dots = utf8.indices.reversed().filter { utf8[$0] == UInt8(ascii: ".") }
    return [self] + dots.map { String(self[..<$0]) } + [""]
  }

  /// For `A.B`: `B`.
  var lastName: String {
    utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[utf8.index(after: $0)...]) } ?? self
  }
}
