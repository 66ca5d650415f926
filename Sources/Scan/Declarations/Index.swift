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

    /// The function or property whose code holds a token. Previews are no part of the app.
    func declaration(around position: Int) -> Declaration? {
      let earlier = declarations.indices.firstWhereSorted {
        declarations[$0].span.lowerBound > position
      }
      return declarations[safe: earlier - 1].flatMap {
        $0.isPreview || $0.code(around: position) == nil ? nil : $0
      }
    }
  }

  private struct Member: Hashable {
    var owner: Spelling
    var name: Spelling
  }

  /// Those that share a key, as a list linked through `earlier`. Most keys have one.
  private struct Table<Key: Hashable & Sendable>: Sendable {
    var last: [Key: Int32] = [:]
    var earlier: [Int32] = []

    mutating func add(_ key: Key?) {
      earlier.append(key.flatMap { last.updateValue(Int32(earlier.count), forKey: $0) } ?? -1)
    }

    func numbers(_ key: Key, most: Int = .max) -> [Int] {
      var numbers: [Int] = []
      var next = last[key] ?? -1
      while next >= 0 {
        guard numbers.count < most else { return [] }
        numbers.append(Int(next))
        next = earlier[Int(next)]
      }
      return numbers.reversed()
    }
  }

  let units: [Unit]
  /// Whether the app has both languages.
  let isMixed: Bool
  private let all: [Declaration]
  private let byName: Table<Spelling>
  private let byMember: Table<Member>
  /// The numbers in `all` of types and their extensions, by full name.
  private let types: [String: [Int]]
  /// The types that name one as a parent, by its last name.
  private let children: [String: [String]]
  private let lineages = Cache<String, [String]>(budget: .max)
  private let families = Cache<String, [String]>(budget: .max)
  private let memberLists = Cache<Declaration, [Declaration]>(budget: .max)

  init(_ units: [Unit]) {
    self.units = units
    isMixed = Set(units.map(\.file.language)).count > 1
    all = units.flatMap(\.declarations)
    var byName = Table<Spelling>()
    var byMember = Table<Member>()
    byMember.last.reserveCapacity(all.count)
    var types: [String: [Int]] = [:]
    var children: [String: [String]] = [:]
    for (number, declaration) in all.enumerated() {
      if declaration.isType || declaration.kind == .extension {
        types[declaration.fullName, default: []].append(number)
        for parent in declaration.parents {
          children[parent.lastName, default: []].append(declaration.fullName)
        }
      }
      let name = declaration.kind == .extension ? nil : Spelling(declaration.name.utf8)
      byName.add(name)
      byMember.add(name.map { Member(owner: Spelling(declaration.owner.utf8), name: $0) })
    }
    (self.byName, self.byMember, self.types, self.children) = (byName, byMember, types, children)
  }

  func declares(_ name: String) -> Bool { byName.last[Spelling(name.utf8)] != nil }

  /// Those of any owner. A name that is too common to tell anything gives none.
  func declarations(named name: String) -> [Declaration] {
    byName.numbers(Spelling(name.utf8), most: 64).map { all[$0] }.filter { $0.name == name }
  }

  func hasCommonName(_ name: String) -> Bool { declares(name) && declarations(named: name).isEmpty }

  /// The members of one type and of its extensions; with no owner, the top level's.
  func declarations(named name: String, of owner: String) -> [Declaration] {
    byMember.numbers(Member(owner: Spelling(owner.utf8), name: Spelling(name.utf8))).map { all[$0] }
  }

  /// The app's own type of that full name; `nil` for one that it only extends. Where several
  /// modules or files have one, it is the nearest to `file`.
  func type(_ fullName: String, near file: SourceFile? = nil) -> Declaration? {
    let found = types[fullName]?.lazy.map { self.all[$0] }.filter(\.isType)
    guard let file, let found, found.count > 1 else { return found?.first }
    return Array(found).nearest(to: file).first
  }

  /// The members in a type's own declaration, and not those in its extensions.
  func members(of type: Declaration) -> [Declaration] {
    memberLists.value(for: type) {
      guard let start = types[type.fullName]?.first(where: { all[$0] === type }) else { return [] }
      return all[(start + 1)...].prefix {
        $0.file === type.file && type.span.contains($0.span.lowerBound)
      }
      .filter { $0.owner == type.fullName }
    }
  }

  func cases(of fullName: String) -> [Declaration] {
    type(fullName).map(members)?.filter { $0.kind == .enumerationCase } ?? []
  }

  /// A type, then its superclasses, then its protocols, nearest first.
  func lineage(of fullName: String) -> [String] {
    lineages.value(for: fullName) {
      var lineage = [fullName]
      var seen: Set = [fullName]
      var next = 0
      while next < lineage.count, lineage.count < ScanLimits.ancestors {
        let written = (types[lineage[next]] ?? []).flatMap { number in
          all[number].parents.map { self.fullName(of: $0, inside: all[number].owner) }
        }
        lineage += (written + AppleTypes.parents(of: lineage[next])).filter {
          seen.insert($0).inserted
        }
        next += 1
      }
      let protocols = lineage.dropFirst().filter { type($0)?.kind == .protocol }
      return lineage.filter { !protocols.contains($0) } + protocols
    }
  }

  /// The app's types that inherit from one, sorted.
  func descendants(of ancestor: String) -> [String] {
    families.value(for: ancestor) {
      var found: Set<String> = []
      var pending = [ancestor]
      while let next = pending.popLast() {
        pending += (children[next.lastName] ?? []).filter {
          $0 != ancestor && lineage(of: $0).contains(ancestor) && found.insert($0).inserted
        }
      }
      return found.sorted()
    }
  }

  /// The type or the alias that the first name of `written` means inside `owner`.
  func typeDeclaration(named first: String, inside owner: String) -> Declaration? {
    guard declares(first) else { return nil }
    return owner.enclosingNames.lazy.compactMap { scope in
      self.declarations(named: first, of: scope).first { $0.isType || $0.kind == .alias }
    }.first
  }

  /// The full name of the type that `written` means inside `owner`. Aliases are followed.
  func fullName(of written: String, inside owner: String, depth: Int = 0) -> String {
    let dot = written.utf8.firstIndex(of: UInt8(ascii: ".")) ?? written.endIndex
    let first = String(written[..<dot])
    if first == "Self" { return owner + written[dot...] }
    guard depth < 8, let found = typeDeclaration(named: first, inside: owner) else {
      // The first name may be that of one of the app's modules.
      let rest = String(written[dot...].dropFirst())
      return types[first] == nil && type(rest) != nil && !AppleTypes.hasNestedTypes(first)
        ? rest : written
    }
    let base =
      found.type.map { fullName(of: $0.name, inside: found.owner, depth: depth + 1) }
      ?? found.fullName
    return base + written[dot...]
  }
}

extension [Declaration] {
  /// In order of how much of its path each shares with `file`.
  func nearest(to file: SourceFile) -> [Declaration] {
    guard count > 1, contains(where: { $0.file !== self[0].file }) else { return self }
    return map {
      ($0, zip($0.file.path.utf8, file.path.utf8).prefix { $0 == $1 }.count { _ in true })
    }
    .sorted { $0.1 > $1.1 }.map(\.0)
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
