extension Coding<Effect> {
  static var effect: Coding {
    record("an effect", Effect(), keys).checked { try $0.validate() }.warning(of: UnusedKeys.of)
      .named("effect")
  }

  static var keys: [Key<Effect>] {
    let uniform = Coding<Double>.factor.map {
      Point(x: $0, y: $0)
    } back: {
      $0.x == $0.y ? $0.x : nil
    }
    return [
      Key("translate", optional: \.translate, .point(.offset), "A movement in points."),
      Key(
        "shift", optional: \.shift, .point(.factor), "A movement in widths and heights of the card."
      ),
      Key("beyond", optional: \.beyond, .choice("edge"), "Just outside this edge of the screen."),
      Key("gap", optional: \.gap, .length),
      Key("scale", optional: \.scale, .point(.factor, blank: Point(x: 1, y: 1)).orScalar(uniform)),
      Key("rotate", optional: \.rotate, .angle, "Degrees, clockwise."),
      Key("rotateX", optional: \.rotateX, .angle), Key("rotateY", optional: \.rotateY, .angle),
      Key("depth", optional: \.depth, .offset),
      Key(
        "perspective", optional: \.perspective, .number(1...1_000_000, .points),
        "The eye's distance."),
      Key("anchor", optional: \.anchor, .point(.factor), "The pivot, in the layer's unit square."),
      Key("opacity", optional: \.opacity, .fraction),
      Key(
        "reveal", optional: \.reveal, .fraction,
        "The share of a circle about 'anchor' through which the layer shows."),
    ]
  }
}

/// A keyframe as it is written: one effect in place, or a list of them.
private struct KeyframeDraft {
  var at: Double?
  var curve: Curve?
  var effect = Effect()
  var effects: [Effect]?

  static var coding: Coding<KeyframeDraft> {
    let keys: [Key<KeyframeDraft>] =
      [
        Key(
          "at", optional: \.at, .fraction,
          "A fraction of the track. By default keyframes are evenly spread.")
      ]
      + Coding<Effect>.keys.map { $0.inside(\.effect) }
      + [
        Key("effects", optional: \.effects, Coding<Effect>.effect.list),
        Key("curve", optional: \.curve, .curve),
      ]
    return .record("a keyframe", KeyframeDraft(), keys).warning(of: { UnusedKeys.of($0.effect) })
      .named("keyframe")
  }
}

/// A track as it is written. Its timing keys change its animation's timing.
struct TrackDraft {
  var keyframes: [Keyframe]?
  var timing = TimingChanges()
  var delay: Double?

  init(keyframes: [Keyframe]? = nil) {
    self.keyframes = keyframes
  }

  init(_ track: Track) {
    keyframes = track.keyframes
    timing = track.timing.map(TimingChanges.init) ?? TimingChanges()
    delay = track.delay == 0 ? nil : track.delay
  }

  func track(over old: Track?, timing shared: Timing) throws -> Track {
    guard let keyframes = keyframes ?? old?.keyframes else {
      throw AlertShotError("this track has no keyframes; add 'keyframes'")
    }
    let own = timing.isEmpty ? old?.timing : try timing.applied(to: old?.timing ?? shared)
    let track = Track(keyframes, timing: own, delay: delay ?? old?.delay ?? 0)
    try track.validate()
    return track
  }

  /// A list of keyframes, or a mapping with them and a timing.
  static var coding: Coding<TrackDraft> {
    let keys: [Key<TrackDraft>] =
      TimingChanges.keys.map { $0.inside(\.timing) }
      + [
        Key("delay", optional: \.delay, .seconds),
        Key("keyframes", optional: \.keyframes, keyframes(KeyframeDraft.coding.list)),
      ]
    let bare = keyframes(KeyframeDraft.coding.strictList).map {
      TrackDraft(keyframes: $0)
    } back: {
      $0.timing.isEmpty && $0.delay == nil ? $0.keyframes : nil
    }
    return .record("a track", TrackDraft(), keys).orList(bare).replacing.named("track")
  }

  private static func keyframes(_ list: Coding<[KeyframeDraft]>) -> Coding<[Keyframe]> {
    list.warning(ofItems: { UnusedKeys.lastKeyframe(isLast: $0 == $1 - 1) }).map { drafts in
      drafts.enumerated().map { index, draft in
        Keyframe(
          at: draft.at ?? Double(index) / Double(max(1, drafts.count - 1)),
          (draft.effect == Effect() ? [] : [draft.effect]) + (draft.effects ?? []),
          curve: draft.curve)
      }
    } back: { keyframes in
      keyframes.map {
        $0.effects.count > 1
          ? KeyframeDraft(at: $0.at, curve: $0.curve, effects: $0.effects)
          : KeyframeDraft(at: $0.at, curve: $0.curve, effect: $0.effects.first ?? Effect())
      }
    }
  }
}

extension Coding<Animation> {
  static var layerNames: [String] { ["card", "overlay", "presenter", "next"] }

  /// Timing keys, and a track for any of the layers.
  static var animation: Coding {
    typealias Draft = (timing: TimingChanges, animation: Animation)
    let tracks = zip(layerNames, Animation.layers).map { name, layer in
      Key<Draft>(
        name,
        TrackDraft.coding.warning(atAnyDepth: { _ in
          name == "overlay" ? UnusedKeys.ofOverlayTrack : [:]
        }), get: { $0.animation[keyPath: layer].map(TrackDraft.init) }
      ) { draft, track in
        let shared = try draft.timing.applied(to: draft.animation.timing)
        draft.animation[keyPath: layer] = try track.track(
          over: draft.animation[keyPath: layer], timing: shared)
      }
    }
    let blank = Animation(.curve(duration: 0.25))
    let mapping = Coding<Draft>.record(
      "a phase", (TimingChanges(), blank), TimingChanges.keys.map { $0.inside(\.timing) } + tracks)
    return Coding(
      read: { node, current, context in
        var draft = try mapping(node, over: (TimingChanges(), current ?? blank), in: context)
        draft.animation.timing = try draft.timing.applied(to: draft.animation.timing)
        return draft.animation
      }, write: { mapping.write((TimingChanges($0.timing), $0)) }, schema: mapping.schema
    ).named("phase")
  }
}
