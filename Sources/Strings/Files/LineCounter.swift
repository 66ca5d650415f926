/// Finds the lines of rising offsets, in one pass over a text.
struct LineCounter {
  private var offset = 0
  private var line = 1

  mutating func location(at target: Int, in text: SourceText) -> FileLocation {
    while offset < target {
      if text[offset] == .lineFeed { line += 1 }
      offset += 1
    }
    return FileLocation(file: text.file, line: line)
  }
}
