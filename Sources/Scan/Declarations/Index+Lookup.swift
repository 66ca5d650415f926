/// Which declarations a name can mean. With no type checker, the nearest that fit are taken.
extension Index {
  /// What stands before the dot.
  enum Receiver {
    /// Nothing: the name is used inside the type of this name.
    case implicit(String)
    case type(String)
    /// An instance of this type, or of one that inherits from it.
    case instance(String)
    /// An instance of just this type.
    case exact(String)
    /// `super`, inside the type of this name.
    case parent(String)
    case untyped

    fileprivate func canHave(_ member: Declaration) -> Bool {
      switch self {
      case .type:
        member.isStatic || member.isType || member.kind == .alias || member.kind == .initializer
      case .instance, .exact, .untyped: !member.isStatic
      case .implicit, .parent: true
      }
    }
  }

  /// The declarations in the receiver's own line of types, in groups, the nearest first.
  func nearby(named name: String, on receiver: Receiver, from file: SourceFile) -> [[Declaration]] {
    func line(_ owner: String) -> [String] {
      AppleTypes.isText(owner)
        ? [owner] + AppleTypes.texts.filter { $0 != owner } : lineage(of: owner)
    }
    let owners: [String] =
      switch receiver {
      case .implicit(let owner): line(owner) + owner.enclosingNames.dropFirst()
      case .parent(let owner): Array(lineage(of: owner).dropFirst())
      case .type(let owner): line(owner)
      case .instance(let owner), .exact(let owner): line(owner) + ["Optional", "Binding"]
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
    case .untyped: return visible([all], on: receiver, from: file)
    case .implicit(let owner), .type(let owner), .instance(let owner), .exact(let owner),
      .parent(let owner):
      // Whether it may inherit from a type that is not among those known.
      let isOpen =
        !owner.isEmpty && !AppleTypes.isClosed(owner)
        && lineage(of: owner).contains { type($0) == nil }
      var groups = [
        all.filter { isOpen && type($0.owner) == nil && !AppleTypes.isClosed($0.owner) }
      ]
      switch receiver {
      case .exact, .parent: break
      default:
        groups.insert(
          all.filter { type(owner) != nil && lineage(of: $0.owner).contains(owner) }, at: 0)
      }
      return visible(groups, on: receiver, from: file)
    }
  }

  /// In each group, the nearest to the file come first.
  private func visible(_ groups: [[Declaration]], on receiver: Receiver, from file: SourceFile)
    -> [[Declaration]]
  {
    groups.lazy.filter { !$0.isEmpty }.map { group in
      group.filter { (!$0.isPrivate || $0.file === file) && receiver.canHave($0) }.nearest(to: file)
    }.filter { !$0.isEmpty }
  }
}
