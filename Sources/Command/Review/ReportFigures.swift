/// The pictures of one case, laid on a canvas that holds them all so that they share a scale.
struct ReportFigures {
  let name: String
  let pictures: [ReportPicture]
  /// What "Zoom to changes" shows.
  let change: PixelRect?
  /// What the page opens on, if that is not the whole picture.
  let card: PixelRect?
  /// A review compares two revisions, and expects neither.
  let isReview: Bool

  /// Empty where there are no pictures.
  var markup: [Markup] {
    guard !pictures.isEmpty else { return [] }
    let isCompared = pictures.map(\.role) == [.expected, .actual, .difference]
    let figures = pictures.map(figure) + (isCompared ? [slider(pictures[0], pictures[1])] : [])
    let canvas = PixelRect(
      x: 0, y: 0, width: pictures.map(\.width).max() ?? 1, height: pictures.map(\.height).max() ?? 1
    )
    let zoom = change.map { surroundings(of: $0).intersection(canvas) } ?? canvas
    let shown =
      card.map { surroundings(of: $0).intersection(canvas) } ?? canvas
    return [
      """
      <div class="pictures\(isCompared ? " compared" : "")" style="\
      --open-x: \(shown.x); --open-y: \(shown.y); --open-w: \(shown.width); \
      --open-h: \(shown.height); --change-x: \(zoom.x); \
      --change-y: \(zoom.y); --change-w: \(zoom.width); --change-h: \(zoom.height)">
      \(figures)
      </div>
      """
    ]
  }

  /// The change with a margin, in a shape that is neither a sliver nor a column.
  private func surroundings(of change: PixelRect) -> PixelRect {
    // A card's shadow is a part of what changes with it.
    let margin = isReview ? max(48, change.width / 4) : 48
    let width = max(change.width + margin, change.height / 2, 120)
    let height = max(change.height + margin, width / 2)
    return PixelRect(
      x: change.x - (width - change.width) / 2, y: change.y - (height - change.height) / 2,
      width: width, height: height)
  }

  private func figure(_ picture: ReportPicture) -> Markup {
    let viewport: Markup =
      picture.path.hasPrefix("data:")
      ? #"<div class="viewport">\#([image(picture)])</div>"#
      : #"<a class="viewport" href="\#(picture.path)">\#([image(picture)])</a>"#
    return """
      <figure class="\(picture.role.rawValue)"><figcaption>\(caption(picture))</figcaption>\
      \([viewport])</figure>
      """
  }

  private func slider(_ expected: ReportPicture, _ actual: ReportPicture) -> Markup {
    """
    <figure class="slider"><figcaption><span>\(caption(expected))</span>\
    <span>\(caption(actual))</span></figcaption>\
    <div class="viewport">\([image(actual)])<div class="before">\([image(expected)])</div>\
    <div class="handle"></div><input type="range" autocomplete="off" \
    aria-label="Split between the two pictures"></div></figure>
    """
  }

  private func image(_ picture: ReportPicture) -> Markup {
    """
    <img src="\(picture.path)" alt="\(caption(picture)): \(name)" width="\(picture.width)" \
    height="\(picture.height)" loading="lazy" style="--image-w: \(picture.width)">
    """
  }

  private func caption(_ picture: ReportPicture) -> String {
    switch picture.role {
    case .expected: isReview ? "Before" : "Expected"
    case .actual: isReview ? "After" : "Actual"
    case .difference: "Difference"
    case .recorded: "Recorded"
    }
  }
}
