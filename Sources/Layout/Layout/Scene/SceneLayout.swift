import AlertShotModel

extension Scene {
  /// Lays out an alert on a screen.
  package init(_ alert: Alert, on screen: Screen) throws {
    try self.init(alert, on: screen, options: SceneOptions())
  }

  init(_ alert: Alert, on screen: Screen, options: SceneOptions) throws {
    try screen.validate()
    try alert.validate()
    let context = try LayoutContext(alert, on: screen, options: options)
    var transition = alert.transition ?? context.design.transition
    // A prompt is not the app's, and the app is not told of it.
    if alert.permission != nil { transition.dimsTint = false }
    let screens = ScreenLayout(context: context, overlay: alert.overlay ?? context.design.overlay)
    let card = try CardLayout(alert, asking: Card(askedBy: transition), over: screens).laidOut()
    let writtenTransition = transition
    if let tip = card.tip { transition.pivotCard(at: tip, of: card.layer.frame) }
    let keyboard = try alert.keyboard.map { try KeyboardLayout($0, context: context).layer() }
    let keys = keyboard.map { [Inspection.Element(role: .keyboard, frame: $0.frame)] } ?? []
    let touch = alert.drag.showsMarker ? [ScreenLayout.touch] : []
    let presenter = try screens.presenter()
    let next = try screens.next()
    let layers =
      transition.cardIsUnder
      ? [card.layer] + presenter + [
        screens.overlayLayer(coversOneLayer: true), next,
      ]
      : presenter + [next, screens.overlayLayer(coversOneLayer: false), card.layer]
    var stage = Stage(
      screen: screen.bounds, card: card.layer.frame, isRightToLeft: context.isRightToLeft)
    stage.hasSpinner = !alert.content.isEmpty && card.elements.contains { $0.role == .spinner }
    self.init(
      screen: screen, styleName: alert.style.name,
      layers: layers + (keyboard.map { [$0] } ?? []) + touch, card: card.frame,
      stage: stage,
      elements: card.elements + keys, alert: alert, options: options, overflows: card.overflows,
      transition: transition, writtenTransition: writtenTransition)
    if !alert.callouts.isEmpty { try addCallouts(context: context) }
    diagnostics = SceneRules.findings(in: self)
  }

  package init(_ variant: Variant) throws {
    try self.init(variant.alert, on: variant.screen)
  }
}
