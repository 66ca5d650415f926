/// A prompt's icon or map. It is there only where the words and the buttons leave room for it.
struct PromptSection: Section {
  private let picture: Block
  /// Whether it lies between the texts and the buttons, and not above the texts.
  let isBelowTexts: Bool

  init?(_ alert: Alert, context: LayoutContext, width: Double, room: Double) throws {
    guard let permission = alert.permission else { return nil }
    isBelowTexts = permission == .location
    let picture =
      isBelowTexts
      ? try PromptMap(context: context, width: width).block(within: room)
      : alert.icon == nil
        ? try PromptIcon.block(for: permission, context: context, width: width) : nil
    guard let picture, picture.height <= room + 1e-6 else { return nil }
    self.picture = picture
  }

  var naturalHeight: Double { picture.height }
  var layoutPriority: Int { 0 }

  func block(within room: Double) -> Block { picture }
}
