/// What a function does with a `UIAlertController` that it makes. Only where that is all of its life
/// can a scan say that the alert lacks something.
struct ControllerUse {
  /// The members that neither anchor an alert, dismiss it nor hand it on.
  private static let plainMembers: Set<Spelling> = [
    "addAction", "addTextField", "addTextFieldWithConfigurationHandler", "title", "message",
    "textFields", "actions", "preferredAction", "setPreferredAction", "setValue", "view",
    "overrideUserInterfaceStyle",
  ]
  private static let presenters: Set<Spelling> = ["present", "presentViewController"]
  private static let dismissers: Set<Spelling> = ["dismiss", "dismissViewControllerAnimated"]

  private let place: Place

  /// `place` is where it is made.
  init(at place: Place) {
    self.place = place
  }

  /// Whether it is kept in a local, given its parts and presented, and nothing else.
  var isOnlyPresented: Bool {
    let file = place.file
    let start = file.language == .swift ? place.position : place.position - 2
    let local = start - 2
    guard file[start - 1].spelling == "=", ["let", "var", "*"].contains(file[local - 1].spelling)
    else { return false }
    let end = file.bracket(around: local).map { file.inside($0).upperBound } ?? file.tokens.count
    let uses = (place.position..<end).filter {
      file[$0].spelling == file[local].spelling && file[$0 - 1].spelling != "."
    }
    let others = uses.filter {
      !Self.plainMembers.contains(file[file[$0 + 1].spelling == "." ? $0 + 2 : $0 + 1].spelling)
    }
    return !others.isEmpty && others.allSatisfy { Self.presenters.contains(file[$0 - 2].spelling) }
  }

  /// Whether its function dismisses anything, or its file dismisses whatever is presented.
  var mayBeDismissed: Bool {
    let file = place.file
    return file.tokens.indices.contains { position in
      guard Self.dismissers.contains(file[position].spelling) else { return false }
      let receiver = file[position - 1].spelling == "." ? position - 2 : position - 1
      return place.declaration.span.contains(position) || file[position].startsLine
        || ["self", "?", "{", "presentedViewController"].contains(file[receiver].spelling)
    }
  }

  /// Whether the app has a `present` of its own that may anchor every sheet.
  static func isAnchoredByApp(in index: Index) -> Bool {
    ["present", "presentViewController"].flatMap { index.declarations(named: $0) }.contains {
      $0.file.mentions("popoverPresentationController", in: $0.span)
    }
  }
}
