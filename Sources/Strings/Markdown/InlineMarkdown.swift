import AlertShotCCMark

/// Markdown as Apple's localized strings have it: inline marks only. Lines and spaces are kept,
/// and what would be a heading, a list or HTML is text.
package enum InlineMarkdown {
  typealias Traits = Text.Span.Traits

  /// A parse adds their marks to a table that all threads share, and then takes them out again.
  private static let extensions = Locked(["strikethrough", "autolink"])

  /// A stretch of source that stands for exactly `words`, wherever it is put.
  package static func verbatim(_ words: String) -> String { GuardedSource.verbatim(words) }

  /// Without their marks.
  package static func words(of markdown: String) -> String {
    runs(of: markdown).map(\.words).joined()
  }

  /// At least one run. Neighbours differ in their traits.
  package static func runs(of markdown: String) -> [Text.Span] {
    var source = GuardedSource(markdown)
    let document = parse(source.text)
    let walk = cmark_iter_new(document)
    defer {
      cmark_iter_free(walk)
      cmark_node_free(document)
    }
    var runs: [Text.Span] = []
    var open: [Traits] = [[]]
    while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE {
      guard event == CMARK_EVENT_ENTER else {
        open.removeLast()
        continue
      }
      let node = cmark_iter_get_node(walk)
      let traits = open[open.count - 1].union(traits(of: node))
      guard let words = words(of: node).map({ source.restoring($0) }) else {
        open.append(traits)
        continue
      }
      if runs.last?.traits == traits {
        runs[runs.count - 1].words += words
      } else if !words.isEmpty {
        runs.append(Text.Span(words, traits: traits))
      }
    }
    return runs.isEmpty ? [Text.Span("")] : runs
  }

  private typealias Node = OpaquePointer?

  private static func parse(_ text: String) -> Node {
    extensions.withLock { names in
      cmark_gfm_core_extensions_ensure_registered()
      let parser = cmark_parser_new(CMARK_OPT_DEFAULT)
      defer { cmark_parser_free(parser) }
      for name in names {
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
      }
      cmark_parser_feed(parser, text, text.utf8.count)
      return cmark_parser_finish(parser)
    }
  }

  /// `nil` for a node that holds others.
  private static func words(of node: Node) -> String? {
    switch cmark_node_get_type(node) {
    case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK: "\n"
    default: cmark_node_get_literal(node).map { String(cString: $0) }
    }
  }

  private static func traits(of node: Node) -> Traits {
    switch cmark_node_get_type(node) {
    case CMARK_NODE_STRONG: .bold
    case CMARK_NODE_EMPH: .italic
    case CMARK_NODE_CODE: .code
    case CMARK_NODE_LINK: .link
    // An extension's node has no constant.
    default:
      String(cString: cmark_node_get_type_string(node)) == "strikethrough" ? .strikethrough : []
    }
  }
}
