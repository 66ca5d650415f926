import AlertShotKit

/// Which keys have no effect, given the others in their mapping. `IdleAlertKeys` has those that
/// depend on the whole alert.
enum IdleKeys {
  static let ofOneLine: Idleness = ["lineHeight": "on a text of one line; use 'height' beside it"]
  static let ofDisabledLook: Idleness = [
    "weight": "here, since a disabled button keeps the weight of its role; remove it"
  ]

  static var ofOverlayTrack: Idleness {
    let names = Coding<Effect>.keys.map(\.name).filter { $0 != "opacity" }
    return Idleness(
      uniqueKeysWithValues: names.map { ($0, "on the overlay, which only fades; remove it") })
  }

  static func of(_ text: Text) -> Idleness {
    let keyless = unless(text.key != nil, "without 'key'; remove it")
    return [
      "args": unless(text.key != nil, "without 'key'; write the values into the text"),
      "table": keyless, "default": keyless, "format": keyless,
      "markdown": unless(text.systemWord == nil, "on a system word; remove it"),
    ]
  }

  static func of(_ button: Button) -> Idleness {
    let disabled = unless(button.isEnabled || !button.isPressed, "on a disabled button; remove it")
    let replaced = button.title.key == nil || button.title.literal.isEmpty
    return of(button.title).merging([
      "pressed": disabled, "title": unless(replaced, "beside 'key'; give one of them"),
    ]) { $1 }
  }

  static func of(_ close: CloseButton) -> Idleness {
    [
      "pressedImage": unless(close.isPressed, "without 'pressed: true'; add that"),
      "image": unless(
        !close.isPressed || close.pressedImage == nil, "while 'pressedImage' shows; remove it"),
    ]
  }

  static func of(_ item: Content, in node: Node) -> Idleness {
    func only(on kinds: String...) -> String? {
      unless(
        kinds.contains { node.member($0) != nil },
        "on this kind of item; it is for \(kinds.map { "'\($0)'" }.joined(separator: ", "))")
    }
    func isOn(_ name: String) -> Bool {
      node.member(name).flatMap { try? Coding<Bool>.flag($0, in: SpecContext(folder: ".")) }
        != false
    }
    let framed = unless(item.frame == nil, "beside 'frame', which has the size; remove it")
    var idle: Idleness = [
      "spacing": only(on: "row", "column"),
      "padding": only(on: "row", "column"),
      "font": only(on: "label", "button", "field"),
      "align": only(on: "label", "button", "field", "row", "column"),
      "cornerRadius": only(on: "image", "button", "row", "column"),
      "width": framed,
      "height": framed,
    ]
    switch item.kind {
    case .spacer: idle["color"] = "on a spacer; give it to an empty 'row'"
    case .toggle(isOn: false): idle["color"] = "on a switch that is off; remove it"
    case .row where item.color == nil, .column where item.color == nil:
      idle["cornerRadius"] = "without a 'color' to round; add one"
    case .divider:
      idle["divider"] = unless(isOn("divider"), "as a switch: the rule is drawn; remove the item")
    case .spinner:
      idle["spinner"] = unless(isOn("spinner"), "as a switch: it is drawn; remove the item")
    case .field(let field) where field.text == nil:
      idle["color"] = "on a field with no 'text'; give the placeholder its own"
    default: break
    }
    return idle
  }

  static func inRow(_ item: Content) -> Idleness {
    guard case .spacer = item.kind else { return [:] }
    return ["height": "on a spacer in a row; give the row a height"]
  }

  static func inColumn(_ item: Content) -> Idleness {
    guard case .spacer = item.kind else { return [:] }
    return ["width": "on a spacer in a column; give the column a width"]
  }

  static func ofFont(_ node: Node) -> Idleness {
    ["file": unless(node.member("files") == nil, "beside 'files'; list every file in one of them")]
  }

  static func ofIcon(_ node: Node) -> Idleness {
    ["symbol": unless(node.member("image") == nil, "beside 'image'; give one of them")]
  }

  static func ofShadow(_ node: Node) -> Idleness {
    [
      "offset": unless(
        node.member("x") == nil || node.member("y") == nil, "beside 'x' and 'y'; remove it")
    ]
  }

  static func of(_ style: ButtonStyle) -> Idleness {
    [
      "pairFills": unless(
        [0, 2].contains(style.pairFills.count), "unless it has two colours; give two")
    ]
  }

  static func of(_ tone: Material.Tone) -> Idleness {
    [
      "curve": unless(
        tone.amount > 0 || tone.curve == Material.Tone().curve, "while 'amount' is 0; raise that")
    ]
  }

  static func of(_ effect: Effect) -> Idleness {
    ["gap": unless(effect.beyond != nil, "without 'beyond'; name an edge")]
  }

  static func lastKeyframe(isLast: Bool) -> Idleness {
    [
      "curve": unless(
        !isLast, "on the last keyframe, since it shapes the way to the next; move it back")
    ]
  }

  static func of(_ transition: Transition) -> Idleness {
    var effects: [Effect] = []
    var copy = transition
    copy.updateEffects { effects.append($0) }
    func has<Value>(_ value: (Effect) -> Value?) -> Bool { effects.contains { value($0) != nil } }
    let tips = has(\.rotateX) || has(\.rotateY)
    let pivots = tips || has(\.scale) || has(\.rotate) || has(\.depth) || has(\.reveal)
    return [
      "perspective": unless(
        tips || has(\.depth), "without 'rotateX', 'rotateY' or 'depth'; add one"),
      "depth": unless(tips || has(\.perspective), "without 'perspective'; add one, such as 900"),
      "anchor": unless(pivots, "where nothing scales or turns; remove it"),
    ]
  }

  static func unless(_ hasEffect: Bool, _ reason: String) -> String? { hasEffect ? nil : reason }
}
