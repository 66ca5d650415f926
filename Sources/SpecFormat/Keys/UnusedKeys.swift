/// Which keys have no effect, given the others in their mapping. `UnusedAlertKeys` has those that
/// depend on the whole alert.
enum UnusedKeys {
  static let ofOneLine: UnusedReasons = [
    "lineHeight": "on a text of one line; use 'height' beside it"
  ]
  static let ofDisabledLook: UnusedReasons = [
    "weight": "here, since a disabled button keeps the weight of its role; remove it"
  ]

  static var ofOverlayTrack: UnusedReasons {
    let names = Coding<Effect>.keys.map(\.name).filter { $0 != "opacity" }
    return UnusedReasons(
      uniqueKeysWithValues: names.map { ($0, "on the overlay, which only fades; remove it") })
  }

  static func of(_ text: Text) -> UnusedReasons {
    let keyless = unless(text.key != nil, "without 'key'; remove it")
    return [
      "args": unless(text.key != nil, "without 'key'; write the values into the text"),
      "table": keyless, "default": keyless, "format": keyless,
      "markdown": unless(text.systemWord == nil, "on a system word; remove it"),
    ]
  }

  static func of(_ button: Button) -> UnusedReasons {
    let disabled = unless(button.isEnabled || !button.isPressed, "on a disabled button; remove it")
    let replaced = button.title.key == nil || button.title.literal.isEmpty
    return of(button.title).merging([
      "pressed": disabled, "title": unless(replaced, "beside 'key'; give one of them"),
    ]) { $1 }
  }

  static func of(_ close: CloseButton) -> UnusedReasons {
    [
      "pressedImage": unless(close.isPressed, "without 'pressed: true'; add that"),
      "image": unless(
        !close.isPressed || close.pressedImage == nil, "while 'pressedImage' shows; remove it"),
    ]
  }

  static func of(_ item: Content, in node: Node) -> UnusedReasons {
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
    var unused: UnusedReasons = [
      "spacing": only(on: "row", "column"),
      "padding": only(on: "row", "column"),
      "font": only(on: "label", "button", "field"),
      "align": only(on: "label", "button", "field", "row", "column"),
      "cornerRadius": only(on: "image", "button", "row", "column"),
      "width": framed,
      "height": framed,
    ]
    switch item.kind {
    case .spacer: unused["color"] = "on a spacer; give it to an empty 'row'"
    case .toggle(isOn: false): unused["color"] = "on a switch that is off; remove it"
    case .row where item.color == nil, .column where item.color == nil:
      unused["cornerRadius"] = "without a 'color' to round; add one"
    case .divider:
      unused["divider"] = unless(isOn("divider"), "as a switch: the rule is drawn; remove the item")
    case .spinner:
      unused["spinner"] = unless(isOn("spinner"), "as a switch: it is drawn; remove the item")
    case .field(let field) where field.text == nil:
      unused["color"] = "on a field with no 'text'; give the placeholder its own"
    default: break
    }
    return unused
  }

  static func inRow(_ item: Content) -> UnusedReasons {
    guard case .spacer = item.kind else { return [:] }
    return ["height": "on a spacer in a row; give the row a height"]
  }

  static func inColumn(_ item: Content) -> UnusedReasons {
    guard case .spacer = item.kind else { return [:] }
    return ["width": "on a spacer in a column; give the column a width"]
  }

  static func ofFont(_ node: Node) -> UnusedReasons {
    ["file": unless(node.member("files") == nil, "beside 'files'; list every file in one of them")]
  }

  static func ofIcon(_ node: Node) -> UnusedReasons {
    ["symbol": unless(node.member("image") == nil, "beside 'image'; give one of them")]
  }

  static func ofShadow(_ node: Node) -> UnusedReasons {
    [
      "offset": unless(
        node.member("x") == nil || node.member("y") == nil, "beside 'x' and 'y'; remove it")
    ]
  }

  static func of(_ style: ButtonStyle) -> UnusedReasons {
    [
      "pairFills": unless(
        [0, 2].contains(style.pairFills.count), "unless it has two colours; give two")
    ]
  }

  static func of(_ tone: Material.Tone) -> UnusedReasons {
    [
      "curve": unless(
        tone.amount > 0 || tone.curve == Material().light.curve, "while 'amount' is 0; raise that")
    ]
  }

  static func of(_ effect: Effect) -> UnusedReasons {
    ["gap": unless(effect.beyond != nil, "without 'beyond'; name an edge")]
  }

  static func lastKeyframe(isLast: Bool) -> UnusedReasons {
    [
      "curve": unless(
        !isLast, "on the last keyframe, since it shapes the way to the next; move it back")
    ]
  }

  static func of(_ transition: Transition) -> UnusedReasons {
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
