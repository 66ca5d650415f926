/// What happens at each call of the route.
extension Evaluator {
  /// Makes the alert, makes the model, or goes on into the wrapper. A call that turns out to be
  /// to something else ends the path.
  func arrive(at call: Call, on receiver: Value?) -> Value {
    let frame = call.scope.frame
    frame.target = nil
    isRefuted = true
    guard let result = advance(from: call, on: receiver, along: frame.steps) else {
      isHalted = true
      return .null
    }
    return delegated(result, call, on: receiver)
  }

  private func advance(from call: Call, on receiver: Value?, along steps: ArraySlice<Route.Step>)
    -> Value?
  {
    let type = madeType(by: call, on: receiver)
    let callees = callees(of: call, on: receiver, making: type, mayRecur: steps.count > 1)
    guard let next = steps.dropFirst().first else {
      return makeAlert(call, on: receiver, making: type, isDeclared: !callees.isEmpty)
    }
    if let model = steps.first?.model {
      guard type == model else { return nil }
      let made = make(call, on: receiver, .full)
      guard case .instance = made else { return nil }
      models[model] = made
      isRefuted = false
      presentation = steps.dropFirst()
      return made
    }
    guard let callee = callees.first(where: { $0.declaration.isSame(as: next.place.declaration) })
    else { return nil }
    let inner = frame(for: callee, call, on: receiver, making: type, .glance)
    isRefuted = false
    inner.target = next.place.position
    inner.steps = steps.dropFirst()
    let result = invoke(inner, with: callee.arguments, as: call.identity)
    // An alert that is not handed back is finished.
    if let alert, result.identity != alert.identity { isHalted = true }
    return inner.target == nil ? result : nil
  }
}
