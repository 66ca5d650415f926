import AlertShotModel

extension Stage {
  /// A card of 245x160 in the middle of a screen of 375x667.
  static let phone = Stage(card: Rect(x: 65, y: 253.5, width: 245, height: 160))

  init(card: Rect, isRightToLeft: Bool = false) {
    self.init(
      screen: Rect(x: 0, y: 0, width: 375, height: 667), card: card, isRightToLeft: isRightToLeft)
  }
}

extension Transition {
  func sample(
    _ phase: Phase = .present, at time: Double, on stage: Stage = .phone, drag: Drag = Drag()
  ) throws -> Sample {
    try Timeline(self, phase: phase, stage: stage, drag: drag).sample(at: time)
  }

  func duration(of phase: Phase) throws -> Double {
    try Timeline(self, phase: phase, stage: .phone).duration
  }
}

extension Sample {
  var cardBounds: Rect { card.transform.bounds(of: Stage.phone.card) }
  var cardScale: Double { cardBounds.width / Stage.phone.card.width }
  var cardMove: Point { cardBounds.center - Stage.phone.card.center }
  var presenterCorner: Point { presenter.transform.apply(to: .zero) }
}
