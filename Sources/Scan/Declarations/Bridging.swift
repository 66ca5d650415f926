/// How a method is spelled in the other language: `showAlert(withTitle:)` and `showAlert(title:)`
/// are both `showAlertWithTitle:`.
enum Bridging {
  struct Name {
    var base: String
    var firstLabel: String?
  }

  private static let prepositions: Set = [
    "with", "for", "from", "in", "on", "to", "at", "by", "of", "about", "using",
  ]

  /// The names that a method written in `language` may have in the other.
  static func otherNames(of name: Name, writtenIn language: Language) -> [Name] {
    if language == .swift {
      guard let label = name.firstLabel?.withCapital else { return [] }
      return [Name(base: name.base + label), Name(base: name.base + "With" + label)]
    }
    let words = name.base.words
    return words.indices.dropFirst().filter { prepositions.contains(words[$0].lowercased()) }
      .flatMap { cut in
        let labels = [words[cut...]] + (words[cut] == "With" ? [words[(cut + 1)...]] : [])
        return labels.map { Name(base: words[..<cut].joined(), firstLabel: label(from: $0)) }
      }
  }

  private static func label(from words: ArraySlice<String>) -> String? {
    words.first.map { $0.lowercased() + words.dropFirst().joined() }
  }
}

extension String {
  /// The words of a name or a sentence: `showURLAlert_now` has `show`, `URL`, `Alert` and `now`.
  var words: [String] {
    let letters = Array(self)
    var words = [""]
    for (index, letter) in letters.enumerated() {
      let endsAcronym = index + 1 < letters.count && letters[index + 1].isLowercase
      let startsWord =
        letter.isUppercase && index > 0 && (!letters[index - 1].isUppercase || endsAcronym)
      let isKept = letter.isLetter || letter.isNumber
      if startsWord || !isKept { words.append("") }
      if isKept { words[words.count - 1].append(letter) }
    }
    return words.filter { !$0.isEmpty }
  }
}
