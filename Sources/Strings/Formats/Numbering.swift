/// Gives the placeholders of one format string their arguments, counting from 1.
struct Numbering {
  /// Inside a substitution, the argument that it counts.
  private let counted: Int?
  /// Arguments that substitutions have claimed, which placeholders without a position pass over.
  private var claimed: Set<Int> = []
  private var next: Int

  init(
    _ pieces: [FormatString.Piece], substitutions: [String: Message.Substitution], counted: Int?
  ) {
    self.counted = counted
    next = counted ?? 1
    for case .substitution(let name, let position) in pieces {
      if let argument = position ?? substitutions[name]?.position { claimed.insert(argument) }
    }
  }

  mutating func argument(for specifier: Specifier) -> Int {
    if let position = specifier.position { return position }
    guard specifier.kind == .unknown, let counted else { return take() }
    claimed.insert(counted)
    return counted
  }

  /// One substitution inside another counts a later argument, unless it names its own.
  mutating func argument(forSubstitution position: Int?) -> Int {
    if let position { return position }
    guard let counted, next == counted else { return take() }
    var later = counted + 1
    while !claimed.insert(later).inserted { later += 1 }
    return later
  }

  private mutating func take() -> Int {
    while claimed.contains(next) { next += 1 }
    next += 1
    return next - 1
  }
}
