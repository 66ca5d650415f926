/// The mistakes in how the code puts one of iOS's alerts together.
struct FormFaults {
  /// The words of a button that only closes its alert, whatever its role.
  private static let leaving: Set = ["cancel", "ok", "okay", "close", "dismiss", "no", "done"]

  let form: AlertForm<Wording>
  let sketch: Sketch
  /// Where the alert is made, since that is where it is fixed.
  let place: Place
  /// Whether it may show on an iPad, where nothing else of the app anchors it.
  let needsAnchor: Bool

  var facts: [SourceFact] {
    guard form.standIn == nil, !sketch.isGuess else { return [] }
    let isController = form.api == "UIAlertController"
    let use = ControllerUse(at: place)
    let buttons = form.buttons.filter { !$0.isImplicit }
    let cancels = buttons.count { $0.role == .cancel }
    func words(_ button: AlertForm<Wording>.Button) -> String { button.title.words.lowercased() }
    func isWhole() -> Bool { sketch.unread.isEmpty && (!isController || use.isOnlyPresented) }
    let checks: [(SourceFact.Fault, Bool)] = [
      (.twoCancels, isController && buttons.filter { $0.role == .cancel }.distinct.count > 1),
      (.fieldInSheet, isController && form.isSheet && !form.fields.isEmpty),
      (
        .noAnchor,
        isController && form.isSheet && !form.isAnchored && needsAnchor && use.isOnlyPresented
      ),
      (.noButton, isController && buttons.isEmpty && isWhole() && !use.mayBeDismissed),
      (
        .onlyDestructive,
        !form.isAnchored && !buttons.isEmpty
          && form.buttons.allSatisfy {
            $0.role == .destructive && !Self.leaving.contains(words($0))
          }
          && isWhole()
      ),
      (
        .cancelWithoutRole,
        cancels == 0 && form.buttons.count > 1 && buttons.contains { words($0) == "cancel" }
      ),
    ]
    return checks.filter(\.1).map { SourceFact(.misbuilt($0.0, code: code), at: place.location) }
  }

  /// The first names and strings of the call, which all its forms share.
  private var code: String {
    let end = min(place.position + 16, place.declaration.span.upperBound)
    return (place.position..<end).map(place.file.text).flatMap(\.words).joined(separator: " ")
  }
}
