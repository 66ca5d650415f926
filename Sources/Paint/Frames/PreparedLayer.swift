/// A layer in the form that is quickest to draw again and again.
struct PreparedLayer: Sendable {
  enum Form: Sendable {
    /// Painted once, and then only moved.
    case screen(ScreenRaster)
    /// Applied to each row on its way to the encoder.
    case wash(Wash)
    /// Drawn anew in each pose.
    case shapes(DisplayList)

    func posed(spin: Int, reveal: Reveal?) -> Form {
      guard spin != 0 || reveal != nil, case .shapes(let list) = self else { return self }
      return .shapes(list.posed(spin: spin, reveal: reveal))
    }
  }

  let layer: Layer
  let form: Form

  init(_ layer: Layer, viewport: Viewport) throws {
    self.layer = layer
    form =
      switch (layer.role, layer.marks.count == 1 ? layer.marks[0] : nil) {
      case (.screen, .fill(_, let color)), (.nextScreen, .fill(_, let color)):
        .screen(.of(color, canvas: viewport.canvas))
      case (.screen, .picture(let picture, let frame)),
        (.nextScreen, .picture(let picture, let frame)):
        .screen(try .of(picture, size: frame.size, canvas: viewport.canvas))
      case (.overlay(let coversOneLayer), .fill(_, let color)):
        .wash(Wash(color: color, opacity: layer.opacity, coversOneLayer: coversOneLayer))
      case (.overlay(let coversOneLayer), .backdrop(_, let filter)):
        .wash(
          Wash(
            color: filter.color.tint, filter: filter, opacity: layer.opacity,
            coversOneLayer: coversOneLayer))
      default: .shapes(try DisplayList(layer.marks, bounds: layer.bounds, scale: viewport.scale))
      }
  }
}

/// A colour or a filter from edge to edge.
struct Wash: Hashable, Sendable {
  /// For a filter, its tint.
  let color: RGBA
  var filter: BackdropFilter?
  let opacity: Double
  let coversOneLayer: Bool

  /// Its colour, in a layer that has faded to `fade`.
  func color(at fade: Double) -> RGBA { color.faded(to: opacity * fade) }

  /// Equal for two fades only if they give the same pixels.
  func strength(at fade: Double) -> Double {
    filter == nil ? OverlayBlend.weight(of: color(at: fade)) : fade
  }
}
