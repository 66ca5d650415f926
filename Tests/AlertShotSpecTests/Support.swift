import AlertShotSpec
import AlertShotTestSupport
import Foundation
import Testing

/// A line of YAML for a screen of few pixels.
let smallDevice = "device: {width: 320, height: 400, scale: 1}\n"

extension Spec {
  init(_ text: String, in folder: TemporaryFolder? = nil) throws {
    try self.init(text: text, name: "a", folder: folder.map { URL(fileURLWithPath: $0.path) })
  }
}

extension Variant {
  /// The first variant of a spec.
  init(_ text: String, in folder: TemporaryFolder? = nil) throws {
    self = try #require(Spec(text, in: folder).variants.first)
  }

  func layout() throws -> Inspection { try alert.inspect(on: screen) }
  func png() throws -> Data { try alert.render(on: screen).data() }
  func texts() throws -> [String] { try layout().elements.compactMap(\.text) }

  /// Every pose of every phase that the transition has.
  func poses() throws -> [[Sample]] {
    let scene = try Scene(alert, on: screen)
    return try Phase.allCases.compactMap { try? scene.timeline($0) }.map { timeline in
      try timeline.frameTimes(fps: 20).map(timeline.sample)
    }
  }
}
