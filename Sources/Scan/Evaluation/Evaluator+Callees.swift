/// Matches a call to the app's declarations, by name, labels, `private`, and what is known of types.
extension Evaluator {
  struct Callee {
    var declaration: Declaration
    /// For each parameter, what it is given.
    var arguments: [[Value]]
  }

  /// The type that a call makes an instance of, as in `Model(…)`, `self.init(…)` or
  /// `[[Model alloc] initWith…]`.
  func madeType(by call: Call, on receiver: Value?) -> String? {
    let isInitializer =
      call.name == "init"
      || (call.name.hasPrefix("initWith") && call.scope.frame.file.language != .swift)
    guard isInitializer || call.name.isCapitalized else { return nil }
    let named =
      switch receiver {
      case let receiver? where isInitializer: receiver
      case let receiver?: member(call.name, of: receiver, in: call.scope)
      case nil: value(named: call.name, in: call.scope)
      }
    switch resolve(named, .glance) {
    case .type(let name): return name
    case let other where isInitializer: return other.typeName
    // A type that is named with its module, such as `SwiftUI.Alert`.
    case .unknown(let unknown) where unknown.path.count == 2:
      return ["SwiftUI", "UIKit", "Foundation"].contains(unknown.path[0])
        ? call.name : unknown.path.joined(separator: ".")
    default: return nil
    }
  }

  /// The declarations that suit a call best. There are several only where types cannot tell.
  func callees(of call: Call, on receiver: Value?, making type: String?, mayRecur: Bool = false)
    -> [Callee]
  {
    let frame = call.scope.frame
    let written = Bridging.Name(base: call.name, firstLabel: call.arguments.first?.label)
    let isSwiftInitializer = type != nil && !call.name.hasPrefix("initWith")
    let own =
      isSwiftInitializer ? Bridging.Name(base: "init", firstLabel: written.firstLabel) : written
    let others = index.isMixed ? Bridging.otherNames(of: own, writtenIn: frame.file.language) : []
    let names = ([own] + others).filter { index.declares($0.base) }
    guard !names.isEmpty else { return [] }
    let owner =
      type.map(Index.Receiver.new) ?? receiver.map { self.receiver(resolve($0, .glance)) }
      ?? .implicit(frame.receiver?.typeName ?? frame.declaration.owner)
    func best(in groups: [[Declaration]], _ name: Bridging.Name) -> [Callee]? {
      for group in groups {
        // What seems to call itself most often calls an overload, or the framework's own.
        let scored = group.filter { mayRecur || !$0.isSame(as: frame.declaration) }.compactMap {
          score($0, for: call, firstLabel: name.firstLabel)
        }
        guard !scored.isEmpty else { continue }
        // Only the overloads of one type compete.
        let highest = Dictionary(
          scored.map { ($0.callee.declaration.owner, $0.score) }, uniquingKeysWith: max)
        return scored.filter { $0.score == highest[$0.callee.declaration.owner] }.map(\.callee)
      }
      return nil
    }
    // A protocol's extension runs with a receiver of another type, and sees the members of both.
    let owners =
      [owner] + (receiver == nil && type == nil ? [.implicit(frame.declaration.owner)] : [])
    for name in names {
      for owner in owners {
        if let found = best(in: index.nearby(named: name.base, on: owner, from: frame.file), name) {
          return found
        }
      }
      if let found = best(in: index.distant(named: name.base, on: owner, from: frame.file), name) {
        return found
      }
    }
    return []
  }

  private func score(_ declaration: Declaration, for call: Call, firstLabel: String?)
    -> (callee: Callee, score: Int)?
  {
    guard declaration.body != nil || declaration.kind == .enumerationCase else { return nil }
    let parameters = declaration.parameters
    guard declaration.parameterList != nil,
      let matched = call.matching(parameters, firstLabel: firstLabel)
    else { return nil }
    let frame = Frame(declaration, receiver: nil)
    // Labels are evidence enough, and looking at an argument's type is work.
    var score = 0
    for (parameter, values) in zip(parameters, matched) {
      guard let value = values.first, !parameter.isVariadic else { continue }
      if case .deferred = value, parameter.label != nil,
        index.declarations(named: declaration.name, of: declaration.owner).count == 1
      {
        continue
      }
      guard let suitability = suitability(of: value, for: resolved(parameter.type, in: frame))
      else {
        return nil
      }
      score += suitability
    }
    // An extension's `Text(_:)` must prove itself against the framework's.
    let isRival = declaration.kind == .initializer && index.type(declaration.owner) == nil
    if isRival, score == 0, call.arguments.allSatisfy({ $0.label == nil }) { return nil }
    return (
      Callee(declaration: declaration, arguments: matched),
      64 * score - matched.count(where: \.isEmpty)
    )
  }
}
