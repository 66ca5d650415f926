/// Names an alert after its declaration and its own texts, so that no other alert and no line
/// number can change the name: `settings.sign-out.sign-out-title.sign-out-message`.
enum Naming {
  private static let longestPart = 32
  private static let typeEndings: Set = ["view", "controller", "table"]

  /// The names of one place's alerts. A later branch with the same texts is told by its buttons.
  static func names(of forms: [AlertForm<Wording>], in declaration: Declaration) -> [String] {
    var type =
      (declaration.owner.isEmpty ? FilePath.stem(declaration.file.path) : declaration.owner).words
    while type.count > 1, let last = type.last, typeEndings.contains(last.lowercased()) {
      type.removeLast()
    }
    let head = [
      part(type.joined(separator: " ")), declaration.name == "body" ? "" : part(declaration.name),
    ]
    var taken: Set<String> = []
    return forms.map { form in
      var texts = [form.title ?? form.hiddenTitle, form.message].compactMap { $0.map(label) }.filter
      { !$0.isEmpty }
      if texts.isEmpty {
        texts = form.buttons.lazy.map { label($0.title) }.filter { !$0.isEmpty }.prefix(1).map {
          $0
        }
      }
      let name = (head + texts.map(part)).filter { !$0.isEmpty }.joined(separator: ".")
      return taken.insert(name).inserted ? name : name + "." + digest(of: form)
    }
  }

  /// Tells apart alerts of one declaration that have the same title and message: by a digest of the
  /// rest where that differs from the first's, and otherwise by a number.
  static func makeUnique(_ alerts: inout [PlacedForm]) {
    var digests: [String: String] = [:]
    var counts: [String: Int] = [:]
    for number in alerts.indices {
      var name = alerts[number].name
      let digest = digest(of: alerts[number].form)
      if digests[name, default: digest] == digest {
        digests[name] = digest
      } else {
        name += "." + digest
      }
      counts[name, default: 0] += 1
      alerts[number].name = counts[name] == 1 ? name : "\(name).\(counts[name, default: 0])"
    }
  }

  private static func label(_ text: Wording) -> String {
    switch text {
    case .key(let key): key.key
    case .literal(let words), .system(let words): words
    case .sample: ""
    case .edited(let inner, _): label(inner)
    case .joined(let pieces): pieces.map(label).joined()
    }
  }

  /// A long text keeps its first words and a digest of the whole.
  private static func part(_ text: String) -> String {
    let words = text.words.map { $0.lowercased() }
    let whole = words.joined(separator: "-")
    guard whole.utf8.count > longestPart else { return whole }
    var room = longestPart - 4
    let kept = words.prefix {
      room -= $0.utf8.count + 1
      return room >= 0
    }
    return (kept + [digest(text)]).joined(separator: "-")
  }

  private static func digest(of form: AlertForm<Wording>) -> String {
    let texts = ([form.hiddenTitle].compactMap { $0 } + form.texts).flatMap(\.parts).map(label)
    return digest(
      (texts + form.buttons.map(\.role.rawValue) + ["\(form.isSheet) \(form.fields.count)"]).joined(
        separator: "\n"))
  }

  private static func digest(_ text: String) -> String { String(FileName.hash(text).prefix(4)) }
}
