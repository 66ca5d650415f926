/// Cuts Swift or Objective-C into tokens. It accepts any bytes: what is not code makes tokens that
/// no parser wants.
struct Tokenizer {
  /// How the string being read is delimited.
  struct Quotes {
    var hashes: Int
    var isMultiline: Bool
  }

  let bytes: UnsafeBufferPointer<UInt8>
  let language: Language
  var offset = 0
  var tokens: [Token] = []
  /// The strings whose interpolations are open, each with the parentheses open inside it.
  var interpolations: [(quotes: Quotes, parentheses: Int)] = []
  /// Where a comment or a literal starts that the file never closes.
  var unclosed: Int?
  private var startsLine = true
  private var followsSpace = true
  private var isInDirective = false

  /// Throws if a comment or a literal swallows the rest of the file.
  static func tokens(of source: SourceText, language: Language) throws -> [Token] {
    try source.bytes.withUnsafeBufferPointer { buffer in
      var tokenizer = Tokenizer(bytes: buffer, language: language)
      tokenizer.tokens.reserveCapacity(buffer.count / 4)
      while tokenizer.offset < buffer.count { tokenizer.readNext() }
      tokenizer.endDirective()
      if let start = tokenizer.unclosed {
        throw source.error("this comment or text is never closed; mend the file", at: start)
      }
      return tokenizer.tokens
    }
  }

  private init(bytes: UnsafeBufferPointer<UInt8>, language: Language) {
    self.bytes = bytes
    self.language = language
  }

  /// The character so many bytes ahead; zero past the end.
  @inline(__always)
  func peek(_ distance: Int = 0) -> Unicode.Scalar {
    Unicode.Scalar(offset + distance < bytes.count ? bytes[offset + distance] : 0)
  }

  /// Makes a token of the next `length` bytes.
  @inline(__always)
  mutating func emit(_ kind: Token.Kind, length: Int, as spelling: Spelling? = nil) {
    let stop = min(offset + length, bytes.count)
    tokens.append(
      Token(
        kind: kind, startsLine: startsLine, followsSpace: followsSpace,
        spelling: spelling ?? Spelling(UnsafeBufferPointer(rebasing: bytes[offset..<stop])),
        start: Int32(offset), stop: Int32(stop)))
    offset = stop
    startsLine = false
    followsSpace = false
  }

  /// The distance to the first character, from `start` on, that does not match.
  @inline(__always)
  func distance(from start: Int = 0, while matches: (Unicode.Scalar) -> Bool) -> Int {
    var length = start
    while offset + length < bytes.count, matches(peek(length)) { length += 1 }
    return length
  }

  private mutating func readNext() {
    switch peek() {
    case "\n":
      endDirective()
      skip(1)
      startsLine = true
    case "\0"..." ": skip(distance { $0 <= " " && $0 != "\n" })
    case "0"..."9": readNumber()
    case "\"": openString(hashes: 0)
    case "(", "[", "{": readOpening()
    case ")", "]", "}": readClosing()
    case "/" where peek(1) == "/": skip(distance { $0 != "\n" })
    case "/" where peek(1) == "*": skipComment()
    case "#": readHash()
    case "`": readQuotedName()
    case "'": readCharacter()
    case "\\" where peek(1) == "\n": skip(2)
    case "@" where peek(1) == "\"": offset += 1
    case "." where peek(1) == ".": emit(.sign, length: distance { $0 == "." || $0 == "<" })
    case ".", ",", ":", ";", "@", "\\": emit(.punctuation, length: 1)
    case "\u{C2}" where peek(1) == "\u{A0}": skip(2)
    case let first where first.isInName: readWord()
    default: if !readRegularExpression() { readSign() }
    }
  }

  private mutating func skip(_ length: Int) {
    offset = min(offset + length, bytes.count)
    followsSpace = true
  }

  /// A no-break space ends a word, as it does for the compiler.
  @inline(__always)
  private mutating func readWord() {
    var length = 1
    while peek(length).isInName, peek(length) != "\u{C2}" || peek(length + 1) != "\u{A0}" {
      length += 1
    }
    emit(.word, length: length)
  }

  private mutating func skipComment() {
    let start = offset
    var depth = 1
    defer { if depth > 0 { unclosed = start } }
    skip(2)
    while depth > 0, offset < bytes.count {
      let closes = peek() == "*" && peek(1) == "/"
      let opens = peek() == "/" && peek(1) == "*" && language == .swift
      if peek() == "\n" { startsLine = true }
      depth += opens ? 1 : closes ? -1 : 0
      skip(opens || closes ? 2 : 1)
    }
  }

  private mutating func readNumber() {
    var length = distance(while: \.isInName)
    // In `pair.0.1` the digits are members.
    let isMember = tokens.last?.spelling == "."
    if !isMember, peek(length) == ".", ("0"..."9").contains(peek(length + 1)) {
      length = distance(from: length + 1, while: \.isInName)
    }
    let isExponent = peek(length - 1) == "e" && peek(1) != "x"
    if isExponent, peek(length) == "-" || peek(length) == "+" {
      length = distance(from: length + 1, while: \.isInName)
    }
    emit(.number, length: length)
  }

  /// `<`, `>`, `?` and `!` stand alone, since `Set<Array<Int>>?` has no operator in it.
  private mutating func readSign() {
    let isDoubled = peek(1) == peek() && "&|?+-".unicodeScalars.contains(peek())
    let isPair = isDoubled || peek(1) == "=" || (peek() == "-" && peek(1) == ">")
    emit(.sign, length: isPair ? 2 : 1)
  }

  private mutating func readOpening() {
    if peek() == "(", !interpolations.isEmpty {
      interpolations[interpolations.count - 1].parentheses += 1
    }
    emit(.open, length: 1)
  }

  private mutating func readClosing() {
    let isParenthesis = peek() == ")"
    emit(.close, length: 1)
    guard isParenthesis, let (quotes, parentheses) = interpolations.popLast() else { return }
    if parentheses == 0 {
      readString(quotes)
    } else {
      interpolations.append((quotes, parentheses - 1))
    }
  }

  private mutating func readQuotedName() {
    offset += 1
    emit(.word, length: distance { $0 != "`" && $0 != "\n" })
    if peek() == "`" { offset += 1 }
  }

  private mutating func readHash() {
    let hashes = distance { $0 == "#" }
    if language == .swift, peek(hashes) == "\"" { return openString(hashes: hashes) }
    if language == .swift, peek(hashes) == "/" { return readDelimitedExpression(hashes: hashes) }
    guard startsLine, !isInDirective else { return emit(.punctuation, length: hashes) }
    let start = distance(from: 1) { $0 == " " || $0 == "\t" }
    let length = distance(from: start, while: \.isInName)
    let name = Spelling(bytes[offset + start..<offset + length])
    switch name {
    case "if", "ifdef", "ifndef", "elseif", "elif", "else", "endif", "define":
      emit(.directive, length: length, as: name)
      isInDirective = true
    default:
      if language == .swift { emit(.punctuation, length: 1) } else { skip(distance { $0 != "\n" }) }
    }
  }

  private mutating func endDirective() {
    if isInDirective { emit(.close, length: 0, as: "#") }
    isInDirective = false
  }
}

extension Unicode.Scalar {
  /// Every byte outside ASCII counts, as only names, strings and comments hold them.
  @inline(__always)
  var isInName: Bool {
    switch self {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "$", "\u{80}"...: true
    default: false
    }
  }
}
