/// What changes an array or a dictionary.
enum Mutations {
  static func define(in library: inout Library) {
    define("append addObject addObjectsFromArray insert insertObject", in: &library) {
      call, items, isOpen in
      guard let first = call.arguments.first else { return nil }
      var added = [try typed(first.value, for: call)]
      if first.label == "contentsOf" || call.name.hasSuffix("Array") {
        let more = try Loops(call.scope).elements(of: first.value)
        added = try more.items.map { try typed($0, for: call) }
        isOpen = isOpen || more.isOpen
      }
      let place = (call["at"] ?? call["atIndex"])?.number?.integer ?? items.count
      items.insert(contentsOf: added, at: max(0, min(place, items.count)))
      return .void
    }
    define("remove removeFirst removeLast popLast", in: &library) { call, items, _ in
      let written =
        call.arguments.isEmpty
        ? (call.name == "removeFirst" ? 0 : items.count - 1) : call["at"]?.number?.integer
      guard let place = written else { return nil }
      return items.indices.contains(place) ? items.remove(at: place) : Value.none
    }
    define("removeAll removeAllObjects", in: &library) { call, items, _ in
      items =
        try call.arguments.last.flatMap { $0.value.function == nil ? nil : $0.value }.map { test in
          try items.filter {
            try !Conditions(call.scope).isTrue(call.apply(test, $0), required: false)
          }
        } ?? []
      return .void
    }
    define("reverse sort", in: &library) { call, items, _ in
      items = try call.name == "sort" ? Sequences.sorted(items, for: call) : items.reversed()
      return .void
    }
    define("subscript=", in: &library) { call, items, _ in
      guard call.arguments.count == 2, let place = call.arguments[0].value.number?.integer,
        items.indices.contains(place)
      else { return nil }
      items[place] = try typed(call.arguments[1].value, for: call)
      return .void
    }
    library.define("Dictionary", "subscript= removeValue") { call in
      guard case .dictionary(var pairs)? = call.receiver,
        let key = try call.arguments.first.map({ try call.settled($0.value) })
      else { return nil }
      try call.scope.interpreter.spend(pairs.count / 8)
      let value =
        try call.name == "removeValue"
        ? Value.none : call.settled(call.arguments[call.arguments.count - 1].value)
      let place = try pairs.firstIndex {
        try Conditions(call.scope).areEqual(key, $0.key, required: false)
      }
      let old = place.map { pairs.remove(at: $0).value }
      if !value.isNone { pairs.insert((key, value), at: place ?? pairs.count) }
      try call.mutate(to: .dictionary(pairs))
      return old ?? Value.none
    }
  }

  private static func define(
    _ members: String, in library: inout Library,
    _ change:
      @escaping @Sendable (Call, _ items: inout [Value], _ isOpen: inout Bool) throws -> Value?
  ) {
    library.define("Array", members) { call in
      guard let receiver = call.receiver else { return nil }
      var (items, isOpen) = try Loops(call.scope).elements(of: receiver)
      try call.scope.interpreter.spend(items.count / 64)
      guard let result = try change(call, &items, &isOpen) else { return nil }
      try call.mutate(to: .array(items, isOpen: isOpen))
      return result
    }
  }

  /// As an item of the array that the call is on.
  private static func typed(_ value: Value, for call: Call) throws -> Value {
    var type: TypeName?
    switch call.location {
    case .variable(let variable): type = variable.type?.element
    case .member(let name, let owner, _):
      type =
        Members(call.scope).property(name, of: owner).flatMap {
          call.scope.index.resolved($0.type, in: $0)
        }?.element
    default: break
    }
    return try Conversions(call.scope).coerce(
      value, to: type ?? call.receiver?.items?.first?.typeName.map { TypeName($0) })
  }
}
