import AlertShotKit

/// For each key that has no effect, the rest of the sentence "'key' has no effect …", with its
/// cure. A key that does have one is left out, or is `nil`.
typealias Idleness = [String: String?]

extension Coding {
  /// The same coding, which warns of the keys that have no effect in what it has read.
  func warning(of idle: @escaping (Value) -> Idleness) -> Coding {
    afterReading { value, node, context in context.warn(of: idle(value), in: node) }
  }

  /// The same coding, which warns of the keys that others beside them leave with no effect.
  func warning(ofKeysIn idle: @escaping (Node) -> Idleness) -> Coding {
    afterReading { _, node, context in context.warn(of: idle(node), in: node) }
  }

  /// The same coding, which looks for those keys in every mapping that its node holds.
  func warning(atAnyDepth idle: @escaping (Value) -> Idleness) -> Coding {
    afterReading { value, node, context in
      let idleness = idle(value)
      var pending = [node]
      while let node = pending.popLast() {
        context.warn(of: idleness, in: node)
        pending += node.items ?? node.members?.map(\.value) ?? []
      }
    }
  }

  /// The same coding of a list, which warns of its items' keys by their index and their number.
  func warning(ofItems idle: @escaping (_ index: Int, _ count: Int) -> Idleness) -> Coding {
    afterReading { _, node, context in
      let items = node.items ?? [node]
      for index in items.indices { context.warn(of: idle(index, items.count), in: items[index]) }
    }
  }

  private func afterReading(_ body: @escaping (Value, Node, SpecContext) -> Void) -> Coding {
    Coding(
      read: { node, current, context in
        let value = try read(node, current, context)
        body(value, node, context)
        return value
      }, write: write, schema: schema)
  }
}

extension Diagnostic {
  init(idleKey name: String, _ reason: String, at location: FileLocation) {
    self.init(.noEffect, "'\(name)' has no effect \(reason)", at: location)
  }
}
