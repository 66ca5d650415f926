import AlertShotCYAML

/// libyaml's parser, as a stream of events.
final class YAMLParser {
  /// A place in characters, from 0.
  struct Mark {
    var index = 0
    var line = 0
    var column = 0
  }

  enum Kind {
    case documentStart, streamEnd, collectionEnd
    case alias(String)
    case scalar(String, isPlain: Bool)
    case sequenceStart(isFlow: Bool)
    case mappingStart(isFlow: Bool)
  }

  struct Event {
    var kind: Kind
    var start: Mark
    var end: Mark
    var anchor: String?
    var tag: String?
  }

  /// A syntax error in libyaml's words.
  struct Failure: Error {
    var problem: String
    var mark: Mark
    /// What was being read, and where that began.
    var context: String
    var contextMark: Mark
    /// The byte offset of a character that YAML does not allow, if that is the problem.
    var refusedCharacter: Int?
  }

  private let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
  private let input: UnsafeMutableBufferPointer<UInt8>

  init(_ bytes: [UInt8]) throws {
    // The extra line break gives an empty text an address, and a last line its end.
    input = .allocate(capacity: bytes.count + 1)
    input.initialize(repeating: .lineFeed)
    _ = input.update(fromContentsOf: bytes)
    parser.initialize(to: yaml_parser_t())
    guard yaml_parser_initialize(parser) != 0 else {
      throw AlertShotError("there is no memory to read YAML; close other programs")
    }
    yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
    yaml_parser_set_input_string(
      parser, input.baseAddress, bytes.last == .lineFeed ? bytes.count : input.count)
  }

  deinit {
    yaml_parser_delete(parser)
    parser.deallocate()
    input.deallocate()
  }

  func next() throws(Failure) -> Event {
    while true {
      var raw = yaml_event_t()
      guard yaml_parser_parse(parser, &raw) != 0 else { throw failure }
      defer { yaml_event_delete(&raw) }
      if let event = Self.event(raw) { return event }
    }
  }

  private var failure: Failure {
    let state = parser.pointee
    return Failure(
      problem: state.problem.map { String(cString: $0) } ?? "", mark: Self.mark(state.problem_mark),
      context: state.context.map { String(cString: $0) } ?? "",
      contextMark: Self.mark(state.context == nil ? state.problem_mark : state.context_mark),
      refusedCharacter: state.error == YAML_READER_ERROR ? state.problem_offset : nil)
  }

  private static func event(_ raw: yaml_event_t) -> Event? {
    func event(
      _ kind: Kind, _ anchor: UnsafePointer<UInt8>? = nil, _ tag: UnsafePointer<UInt8>? = nil
    ) -> Event {
      Event(
        kind: kind, start: mark(raw.start_mark), end: mark(raw.end_mark),
        anchor: anchor.map { String(cString: $0) }, tag: tag.map { String(cString: $0) })
    }
    switch raw.type {
    case YAML_STREAM_START_EVENT, YAML_DOCUMENT_END_EVENT: return nil
    case YAML_DOCUMENT_START_EVENT: return event(.documentStart)
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return event(.collectionEnd)
    case YAML_ALIAS_EVENT: return event(.alias(String(cString: raw.data.alias.anchor)))
    case YAML_SCALAR_EVENT:
      let data = raw.data.scalar
      let bytes = UnsafeBufferPointer(start: data.value, count: data.length)
      let text = String(decoding: bytes, as: UTF8.self)
      return event(
        .scalar(text, isPlain: data.style == YAML_PLAIN_SCALAR_STYLE), data.anchor, data.tag)
    case YAML_SEQUENCE_START_EVENT:
      let data = raw.data.sequence_start
      let isFlow = data.style == YAML_FLOW_SEQUENCE_STYLE
      return event(.sequenceStart(isFlow: isFlow), data.anchor, data.tag)
    case YAML_MAPPING_START_EVENT:
      let data = raw.data.mapping_start
      let isFlow = data.style == YAML_FLOW_MAPPING_STYLE
      return event(.mappingStart(isFlow: isFlow), data.anchor, data.tag)
    default: return event(.streamEnd)
    }
  }

  private static func mark(_ raw: yaml_mark_t) -> Mark {
    Mark(index: raw.index, line: raw.line, column: raw.column)
  }
}
