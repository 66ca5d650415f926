import AlertShotModel

enum ContentOverflow: SceneRule {
  static func findings(in scene: Scene) -> [Diagnostic] {
    let squeezed = scene.elements.indices.filter { scene.elements[$0].isSqueezed }.map { index in
      var finding = Diagnostic(
        .contentOverflow, "a switch is shrunk to fit its row; put fewer items in the row")
      finding.element = index
      return finding
    }
    let card = scene.stage.card
    let visible = card.intersection(scene.stage.screen)
    let isOffScreen = visible.width < card.width - 0.01 || visible.height < card.height - 0.01
    let messages =
      scene.overflows.map(message)
      + (isOffScreen ? ["part of the card lies off the screen; move it or make it smaller"] : [])
    return squeezed + messages.map { Diagnostic(.contentOverflow, $0) }
  }

  private static func message(_ overflow: Overflow) -> String {
    switch overflow {
    case .card(let needs, let has):
      "the card needs \(needs.text(places: 0)) pt but has \(has.text(places: 0)), so part of it "
        + "would scroll; shorten the text or use fewer buttons"
    case .stack(let needs, let has):
      "a row or column needs \(needs.text()) pt but is \(has.text()) pt high; enlarge it"
    case .outsideCard: "some content lies outside the card; move it or enlarge the card"
    }
  }
}
