/// Which declarations a name can mean. With no type checker, the nearest that fit are taken.
extension Index {
  /// What stands before the dot.
  enum Receiver {
    /// Nothing: the name is used inside the type of this name.
    case implicit(String)
    case type(String)
    case instance(String)
    /// An instance that is being made.
    case new(String)
    case untyped

    fileprivate func canHave(_ member: Declaration) -> Bool {
      switch self {
      case .type: member.isStatic || member.isType || [.alias, .initializer].contains(member.kind)
      case .instance, .untyped: !member.isStatic
      case .implicit, .new: true
      }
    }
  }

  /// The declarations in the receiver's own line of types, in groups, the nearest first.
  func nearby(named name: String, on receiver: Receiver, from file: SourceFile) -> [[Declaration]] {
    let owners: [String] =
      switch receiver {
      case .implicit(let owner): lineage(of: owner) + owner.enclosingNames.dropFirst()
      case .new(let owner): lineage(of: owner)
      case .type(let owner), .instance(let owner):
        TextTypes.relatives(of: owner) ?? lineage(of: owner)
      case .untyped: []
      }
    return visible(owners.map { declarations(named: name, of: $0) }, on: receiver, from: file)
  }

  /// Those that only labels can confirm: the methods of subclasses and of conforming types, those
  /// of extensions of types that are not the app's, and with no type to go by, every one.
  func distant(named name: String, on receiver: Receiver, from file: SourceFile) -> [[Declaration]]
  {
    let all = declarations(named: name).filter { !$0.owner.isEmpty }
    switch receiver {
    case .new: return []
    case .untyped: return visible([all], on: receiver, from: file)
    case .implicit(let owner), .type(let owner), .instance(let owner):
      // Whether it may inherit from a type that is not among those known.
      let isOpen =
        !owner.isEmpty && !TextTypes.contains(owner) && Self.uiKitParents[owner] == nil
        && lineage(of: owner).contains { type($0) == nil }
      let groups = [
        all.filter { lineage(of: $0.owner).contains(owner) },
        all.filter { isOpen && type($0.owner) == nil },
      ]
      return visible(groups, on: receiver, from: file)
    }
  }

  /// In each group, the file's own come first.
  private func visible(_ groups: [[Declaration]], on receiver: Receiver, from file: SourceFile)
    -> [[Declaration]]
  {
    groups.lazy.filter { !$0.isEmpty }.map { group in
      let visible = group.filter { (!$0.isPrivate || $0.file === file) && receiver.canHave($0) }
      return visible.filter { $0.file === file } + visible.filter { $0.file !== file }
    }.filter { !$0.isEmpty }
  }
}
