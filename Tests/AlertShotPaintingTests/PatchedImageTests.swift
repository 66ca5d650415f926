import AlertShotKit
import AlertShotTestSupport
import Testing

struct PatchedImageTests {
  private let screen = Screen(device: Device(width: 320, height: 420, scale: 1), background: .app)

  @Test(arguments: 0..<40)
  func aScreenAndItsPatchAreTheFrame(seed: Int) throws {
    var random = SeededRandom(seed: UInt64(seed))
    var alert = Alert(
      title: "Delete?", buttons: [.cancel("Cancel"), .destructive("Delete")],
      style: random.pick(Style.all), kind: random.pick([.alert, .sheet]),
      transition: random.pick(Transition.builtIn.map(\.value)))
    alert.tilt = random.pick([Tilt(), Tilt(x: 1, y: -0.5)])
    alert.callouts = random.pick([[], [.ring(at: "title")]])
    alert.keyboard = random.pick([nil, nil, .number])
    let options = RenderOptions(scale: random.pick([1, 1.5, 0.7]), showsDevice: seed % 3 == 0)
    let phase = random.pick(Phase.allCases)
    if phase == .push { alert.transition = .menu }
    let timing = Playback.Timing(phase: phase, fps: 8, hold: 0.1)

    var screens: [ReuseKey: [UInt8]] = [:]
    for message in [nil, "It goes from every device, and cannot be brought back."] {
      alert.message = message?.alertText
      let playback = try Playback(Scene(alert, on: screen), timing: timing)
      let frames = try Frames(playback, options: options)
      for index in frames.indices.shuffled(using: &random).prefix(3) {
        let (renderer, sample) = frames.shot(index)
        let image = try #require(PatchedImage(renderer, sample: sample))
        let whole = Bitmap(renderer.image(sample))
        // The first screen with this key stands for all the others, as it does in a gallery.
        var bytes = screens[image.screenKey] ?? Bitmap(image.screen).bytes
        screens[image.screenKey] = bytes
        if let (area, rows) = image.patch {
          let patch = Bitmap(rows)
          for row in 0..<area.height {
            let start = (area.y + row) * whole.bytesPerRow + area.x * whole.channels
            bytes[start..<start + patch.bytesPerRow] =
              patch.bytes[row * patch.bytesPerRow..<(row + 1) * patch.bytesPerRow]
          }
        }
        let isSame = bytes == whole.bytes
        #expect(isSame, "frame \(index)")
      }
    }
  }

  @Test func stillsShareTheirScreenAndKeepOnlyTheCard() throws {
    var keys: Set<ReuseKey> = []
    for title in ["Saved", "A title that is long enough to take a second line"] {
      let scene = try Scene(Alert(title: title), on: screen)
      let sample = try scene.restingSample()
      let renderer = try Renderer(scene, options: RenderOptions(), samples: [sample])
      let image = try #require(PatchedImage(renderer, sample: sample))
      #expect(image.patch?.area == PixelRect(covering: scene.cardBounds))
      keys.insert(image.screenKey)
    }
    #expect(keys.count == 1)
  }
}
