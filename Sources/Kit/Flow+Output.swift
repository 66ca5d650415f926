extension Flow {
  /// The frames of the whole flow, all of one size. `hold` is the seconds of rest after a step
  /// that no `wait` follows.
  public func frames(
    fps: Double = 60, hold: Double = 1, on screen: Screen = Screen(),
    options: RenderOptions = RenderOptions()
  ) throws -> Frames {
    let timing = Playback.Timing(phase: .cycle, fps: fps, hold: hold)
    return try Frames(
      Playback(self, on: screen, timing: timing, isCutout: options.isCutout), options: options)
  }
}
