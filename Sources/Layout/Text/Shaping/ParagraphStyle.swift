/// What all the paragraphs of a text share.
struct ParagraphStyle {
  let fonts: FontStack
  let language: TextLanguage
  let isRightToLeft: Bool
  let size: Double
  /// Points added to each of Inter's characters.
  let tracking: Double

  init(_ request: TextRequest) {
    fonts = FontStack(request.font)
    language = .named(request.language)
    isRightToLeft = request.isRightToLeft
    size = request.font.size
    tracking = Tracking.inter(size: request.font.size, weight: request.font.weight)
  }
}
