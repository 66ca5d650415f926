/// Where properties are assigned, going by the tokens alone.
final class Writers: Sendable {
  private struct Key: Hashable {
    /// Empty for an assignment to another value's property.
    var owner: String
    var name: Spelling
  }

  private struct Table {
    var places: [Key: [Place]] = [:]
    /// The names that a text field is bound to, by the type that does so.
    var typedInto: Set<Key> = []
  }

  private let index: Index
  private let table = Locked<Table?>(nil)

  init(_ index: Index) {
    self.index = index
  }

  /// The sign of each assignment that may be to a property.
  func places(setting property: Declaration) -> [Place] {
    let name = Spelling(property.name.utf8)
    let table = built
    let family =
      property.owner.isEmpty
      ? [] : [property.owner] + (property.isPrivate ? [] : index.descendants(of: property.owner))
    let own = family.flatMap { table.places[Key(owner: $0, name: name)] ?? [] }
    guard !property.owner.isEmpty else {
      return table.places[Key(owner: "*", name: name)]?.filter {
        !property.isPrivate || $0.file === property.file
      } ?? []
    }
    guard !property.isPrivate else { return own }
    // A common name, such as `title`, is mostly another type's.
    let others = table.places[Key(owner: "", name: name)] ?? []
    let isRare =
      index.declarations(named: property.name).count == 1
      && property.name.contains(where: \.isUppercase)
    let type = Spelling(property.owner.lastName.utf8)
    return own
      + others.grouped { ObjectIdentifier($0.file) }.filter {
        isRare || $0[0].file.mentions(type, in: $0[0].file.tokens.indices)
      }.joined()
  }

  func isTypedInto(_ property: Declaration) -> Bool {
    built.typedInto.contains(Key(owner: property.owner, name: Spelling(("$" + property.name).utf8)))
  }

  private var built: Table {
    table.withLock { table in
      table = table ?? Self.table(of: index)
      return table ?? Table()
    }
  }

  private static func table(of index: Index) -> Table {
    var table = Table()
    for unit in index.units {
      let file = unit.file
      for (position, token) in file.tokens.enumerated()
      where token.spelling == "=" || token.spelling == "+=" || token.spelling == "text" {
        let before = file[position - 2].spelling
        if token.spelling == "text" {
          guard file[position + 1].spelling == ":",
            file.bytes(at: position + 2).first == UInt8(ascii: "$")
          else { continue }
          table.typedInto.insert(
            Key(
              owner: unit.declaration(around: position)?.owner ?? "",
              name: file[position + 2].spelling))
          continue
        }
        guard file[position - 1].kind == .word, before != "let", before != "var", before != "*",
          before != ":",
          let writer = unit.declaration(around: position)
        else { continue }
        let written = file.bytes(at: position - 1)
        let name = Spelling(written.dropFirst(written.first == UInt8(ascii: "_") ? 1 : 0))
        let isQualified = before == "." || before == "->"
        let receiver = file[position - (file[position - 3].spelling == "?" ? 4 : 3)].spelling
        let isOwn = !isQualified || ["self", "Self", "weakSelf", "strongSelf"].contains(receiver)
        let place = Place(declaration: writer, position: position)
        if !writer.owner.isEmpty || !isOwn {
          table.places[Key(owner: isOwn ? writer.owner : "", name: name), default: []].append(place)
        }
        if !isQualified, !index.declarations(named: file.text(at: position - 1), of: "").isEmpty {
          table.places[Key(owner: "*", name: name), default: []].append(place)
        }
      }
    }
    return table
  }
}
