/// For each key that has no effect, the rest of the sentence "'key' has no effect …", with its
/// cure. A key that does have one is left out, or is `nil`.
typealias UnusedReasons = [String: String?]

extension Coding {
  /// The same coding, which warns of the keys that have no effect in what it has read.
  func warning(of unused: @escaping (Value) -> UnusedReasons) -> Coding {
    afterReading { value, node, context in context.warn(of: unused(value), in: node) }
  }

  /// The same coding, which warns of the keys that others beside them leave with no effect.
  func warning(ofKeysIn unused: @escaping (Node) -> UnusedReasons) -> Coding {
    afterReading { _, node, context in context.warn(of: unused(node), in: node) }
  }

  /// The same coding, which looks for those keys in every mapping that its node holds.
  func warning(atAnyDepth unused: @escaping (Value) -> UnusedReasons) -> Coding {
    afterReading { value, node, context in
      let reasons = unused(value)
      var pending = [node]
      while let node = pending.popLast() {
        context.warn(of: reasons, in: node)
        pending += node.children
      }
    }
  }

  /// The same coding of a list, which warns of its items' keys by their index and their number.
  func warning(ofItems unused: @escaping (_ index: Int, _ count: Int) -> UnusedReasons) -> Coding {
    afterReading { _, node, context in
      let items = node.items ?? [node]
      for index in items.indices { context.warn(of: unused(index, items.count), in: items[index]) }
    }
  }
}

extension Diagnostic {
  init(unusedKey name: String, _ reason: String, at location: FileLocation) {
    self.init(.noEffect, "'\(name)' has no effect \(reason)", at: location)
  }
}
