/// The keys of one type of keyboard in one language, and their places across it.
struct KeyRows {
  enum Face {
    case letter(String)
    case word(String)
    case digit(String, letters: String)
    case symbol(String)
  }

  enum Look { case plain, function, bare }

  struct Key {
    let face: Face
    var look = Look.plain
    /// In the row's width from 0 to 1, with the gap that follows it.
    let start: Double
    let width: Double
  }

  private static let latin = "qwertyuiop asdfghjkl zxcvbnm"
  /// The three rows, for each language whose keyboard differs from the English one. Model-written.
  private static let letters: [String: String] = [
    "ar": "ضصثقفغعهخحج شسيبلاتنمكة ءظطذدزروى",
    "bg": "уеишщксдзцб ьяаожгтнвмч юйъэфхпрл",
    "cs": "qwertzuiop asdfghjkl yxcvbnm",
    "da": "qwertyuiopå asdfghjklæø zxcvbnm",
    "de": "qwertzuiopü asdfghjklöä yxcvbnm",
    "el": "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "es": "qwertyuiop asdfghjklñ zxcvbnm",
    "fi": "qwertyuiopå asdfghjklöä zxcvbnm",
    "fr": "azertyuiop qsdfghjklm wxcvbn’",
    "he": "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
    "hu": "qwertzuiop asdfghjkl yxcvbnm",
    "ko": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
    "nb": "qwertyuiopå asdfghjkløæ zxcvbnm",
    "ru": "йцукенгшщзх фывапролджэ ячсмитьбю",
    "sk": "qwertzuiop asdfghjkl yxcvbnm",
    "sv": "qwertyuiopå asdfghjklöä zxcvbnm",
    "tr": "qwertyuıopğü asdfghjklşi zxcvbnmöç",
    "uk": "йцукенгшщзхї фівапролджє ячсмитьбю",
  ]

  let rows: [[Key]]

  /// Keys that `hasWords` would name in English otherwise show a symbol, or nothing.
  init(_ kind: Keyboard, language: String, decimalSeparator: () -> String, hasWords: Bool) {
    let enter: Face = hasWords ? .word("return") : .symbol("return")
    let space: Face = .word(hasWords ? "space" : "")
    let own = Self.letters[language] ?? Self.latin
    let ascii = own.first?.isASCII == true ? own : Self.latin
    rows =
      switch kind {
      case .text: Self.typewriter(own, middle: [(space, 4)], enter: enter)
      case .email:
        Self.typewriter(
          ascii, middle: [(space, 2), (.word("@"), 1), (.word("."), 1)], enter: enter)
      case .url:
        Self.typewriter(
          ascii, middle: [".", "/", ".com"].map { (.word($0), 4.0 / 3) }, enter: enter)
      case .number: Self.pad(corner: .word(""))
      case .decimal: Self.pad(corner: .letter(decimalSeparator()))
      case .phone: Self.pad(corner: .letter("+ * #"))
      }
  }

  /// `middle` is what lies between the bottom row's ends, with widths in eighths of the row.
  private static func typewriter(_ letters: String, middle: [(Face, Double)], enter: Face)
    -> [[Key]]
  {
    let lines = letters.split(separator: " ")
    let unit = 1 / Double(max(lines[0].count, lines[1].count, lines[2].count + 2))
    var rows = lines.map { line in
      line.enumerated().map { index, letter in
        let start = (1 - unit * Double(line.count)) / 2 + unit * Double(index)
        return Key(face: .letter(String(letter)), start: start, width: unit)
      }
    }
    let end = min(0.125, rows[2][0].start)
    if letters.first?.isCased == true || letters.first == "ㅂ" {
      rows[2].append(Key(face: .symbol("shift"), look: .function, start: 0, width: end))
    }
    rows[2].append(Key(face: .symbol("delete.left"), look: .function, start: 1 - end, width: end))
    var bottom = [Key(face: .word("123"), look: .function, start: 0, width: 0.25)]
    var start = 0.25
    for (face, eighths) in middle {
      bottom.append(Key(face: face, start: start, width: eighths / 8))
      start += eighths / 8
    }
    return rows + [bottom + [Key(face: enter, look: .function, start: 0.75, width: 0.25)]]
  }

  private static func pad(corner: Face) -> [[Key]] {
    let letters = ["", "ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"]
    let faces: [Face] =
      letters.enumerated().map { .digit(String($0 + 1), letters: $1) }
      + [corner, .letter("0"), .symbol("delete.left")]
    return (0..<4).map { row in
      (0..<3).map { column in
        Key(
          face: faces[row * 3 + column], look: row == 3 && column != 1 ? .bare : .plain,
          start: Double(column) / 3, width: 1.0 / 3)
      }
    }
  }
}
