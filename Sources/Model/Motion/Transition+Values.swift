extension Transition {
  /// Every value that decides the motion, in words, by phase and then by name. Those of no one phase
  /// are under the empty name. Goldens store these, so a name must keep its meaning.
  package var values: [String: [String: String]] {
    let general = [
      "the card's dock": dock?.rawValue, "cardIsUnder": cardIsUnder ? "true" : nil,
      "dimsTint": dimsTint ? "true" : nil, "followsFinger": followsFinger ? "true" : nil,
    ]
    let departure = (dismiss ?? Animation(present.timing)).undoing(present)
    var values = [
      "": general.compactMapValues { $0 }, "present": present.values(script: presentScript),
      "dismiss": departure.values(script: dismissScript),
    ]
    values["push"] = push?.values(script: nil)
    return values
  }
}

extension Animation {
  /// A closure is known by the poses that it gives at this many moments.
  private static let scriptSamples = 16

  fileprivate func values(script: Script?) -> [String: String] {
    var values = timing.values(of: "the transition's")
    for (name, layer) in zip(["card", "overlay", "presenter", "next screen"], Self.layers) {
      values.merge(self[keyPath: layer]?.values(of: "the \(name)'s") ?? [:]) { $1 }
    }
    guard let script else { return values }
    for step in 0...Self.scriptSamples {
      let fraction = Double(step) / Double(Self.scriptSamples)
      let pose = script.pose(fraction * timing.duration)
      let moment = " at \((fraction * 100).text())%"
      values.merge(pose.card.values(of: "the card's", at: moment)) { $1 }
      values.merge(pose.presenter.values(of: "the presenter's", at: moment)) { $1 }
      values["the overlay's opacity" + moment] = pose.overlay.figure
    }
    return values
  }
}

extension Track {
  fileprivate func values(of owner: String) -> [String: String] {
    var values = timing?.values(of: owner) ?? [:]
    values["\(owner) delay"] = delay == 0 ? nil : delay.figure + " s"
    values["\(owner) keyframe list"] =
      "[" + keyframes.map(\.at.figure).joined(separator: ", ") + "]"
    for (index, keyframe) in keyframes.enumerated() {
      let moment =
        keyframes.count != 2
        ? " at keyframe \(index + 1)" : index == 0 ? " at the start" : " at the end"
      values.merge(keyframe.effects.values(of: owner, at: moment)) { $1 }
      values["\(owner) curve\(moment)"] = keyframe.curve?.words
    }
    return values
  }
}

extension Timing {
  fileprivate func values(of owner: String) -> [String: String] {
    let shape =
      switch form {
      case .curve(let curve, _): curve.words
      case .uiKitSpring(_, let damping, let velocity):
        "a spring (damping \(damping.figure), velocity \(velocity.figure))"
      case .swiftUISpring(let response, let damping, let velocity):
        "a spring (response \(response.figure), damping \(damping.figure), velocity \(velocity.figure))"
      }
    return ["\(owner) time": duration.figure + " s", "\(owner) curve": shape]
  }
}

extension Curve {
  package static let named: [(name: String, value: Curve)] = [
    ("linear", .linear), ("ease-in", .easeIn), ("ease-out", .easeOut),
    ("ease-in-out", .easeInOut), ("ease", .ease),
  ]

  fileprivate var words: String {
    Self.named.first { $0.value == self }?.name
      ?? "[" + [x1, y1, x2, y2].map(\.figure).joined(separator: ", ") + "]"
  }
}

extension [Effect] {
  /// A value that several of the effects have is listed in their order.
  fileprivate func values(of owner: String, at moment: String) -> [String: String] {
    let all = flatMap(\.values).map { ("\(owner) \($0.name)\(moment)", $0.words) }
    var values = Dictionary(all) { "\($0) then \($1)" }
    // Moves and turns give another result in another order. An opacity does not.
    let steps = map { $0.values.map(\.name).filter { $0 != "opacity" } }.filter { !$0.isEmpty }
    if steps.count > 1 {
      values["\(owner) order of effects\(moment)"] =
        steps.map { $0.joined(separator: " and ") }.joined(separator: " then ")
    }
    return values
  }
}

extension Effect {
  fileprivate var values: [(name: String, words: String)] {
    func pair(_ point: Point) -> String { "[\(point.x.figure), \(point.y.figure)]" }
    let all: KeyValuePairs<String, String?> = [
      "translate": translate.map(pair), "shift": shift.map(pair), "edge": beyond?.rawValue,
      "gap": gap?.figure, "scale": scale.map { $0.x == $0.y ? $0.x.figure : pair($0) },
      "rotate": rotate?.figure, "rotateX": rotateX?.figure, "rotateY": rotateY?.figure,
      "depth": depth?.figure, "perspective": perspective?.figure, "anchor": anchor.map(pair),
      "opacity": opacity?.figure, "reveal": reveal?.figure,
    ]
    return all.compactMap { name, words in words.map { (name, $0) } }
  }
}

extension Double {
  fileprivate var figure: String { text(places: 4) }
}
