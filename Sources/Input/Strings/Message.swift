/// One key's text in one locale, with all its variations.
indirect enum Message: Sendable {
  /// What a `%#@name@` stands for.
  struct Substitution: Sendable {
    /// The argument that it counts, from 1, if the file says.
    var position: Int?
    /// How that argument prints, such as `lld`.
    var valueType: String?
    var message: Message
  }

  case text(String)
  /// By CLDR category.
  case plural([String: Message])
  /// By Apple's device name.
  case device([String: Message])
  /// By the least screen width, in ems, that each is meant for.
  case width([String: Message])
  case substituting(Message, [String: Substitution])
}

/// One locale's messages, by key.
typealias Table = [String: Message]
