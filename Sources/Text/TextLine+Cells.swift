extension TextLine {
  /// One code point, and the stretch of the line that selects it.
  package struct Cell: Equatable, Sendable {
    package let scalar: Unicode.Scalar
    package let left: Double
    package let width: Double
  }

  /// Points per em of its largest letters.
  package var fontSize: Double {
    glyphs.lazy.filter { !$0.mayBePicture }.map(\.size).max() ?? glyphs.first?.size ?? 0
  }

  /// From left to right, which is the order that readers of PDF expect. Code points that are drawn
  /// together share their width, and bidi controls are left out.
  package var cells: [Cell] {
    let characters = Array(text)
    // A hyphen that is added at a break has no character of its own.
    func start(_ glyph: PlacedGlyph) -> Int { min(glyph.grapheme, characters.count - 1) }
    let starts = Set(glyphs.map(start))
    var cells: [Cell] = []
    var rest = glyphs[...]
    while let first = rest.first, !characters.isEmpty {
      let cluster = rest.prefix { start($0) == start(first) }
      rest = rest.dropFirst(cluster.count)
      let end = characters.indices[(start(first) + 1)...].first(where: starts.contains)
      let words = String(characters[start(first)..<(end ?? characters.count)])
      var scalars = Array(words.unicodeScalars.filter { !$0.properties.isBidiControl })
      if TextAnalysis.hasRightToLeftLetter(String(String.UnicodeScalarView(scalars))) {
        scalars.reverse()
      }
      let width = cluster.reduce(0) { $0 + $1.advance } / Double(max(1, scalars.count))
      cells += scalars.enumerated().map {
        Cell(scalar: $1, left: first.left + Double($0) * width, width: width)
      }
    }
    return cells
  }
}
