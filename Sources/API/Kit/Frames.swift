#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The frames of one phase. Each is drawn when it is used, so memory does not grow with their number.
public struct Frames: RandomAccessCollection, Sendable {
  package let renderer: Renderer
  package let playback: Playback
  let options: RenderOptions
  /// The phase that the frames show.
  public let phase: Phase
  /// Frames to a second.
  public let fps: Double

  package init(_ playback: Playback, options: RenderOptions) throws {
    renderer = try Renderer(playback.scene, options: options, samples: playback.samples)
    self.playback = playback
    self.options = options
    phase = playback.timing.phase
    fps = playback.timing.fps
  }

  private var times: [Double] { playback.times }

  /// Always 0.
  public var startIndex: Int { 0 }
  /// The number of frames.
  public var endIndex: Int { times.count }
  /// The length of the phase in seconds, which is the time of the last frame.
  public var duration: Double { times.last ?? 0 }

  /// The frame at `index / fps` seconds, or the last at the very end.
  public subscript(index: Int) -> RenderedImage {
    RenderedImage(renderer: renderer, sample: playback.samples[index], time: times[index])
  }

  /// Writes `frame-0000.png` and so on, and `frames.json`, into a folder. The frames that an earlier
  /// `frames.json` lists are replaced. Throws if any other file is in the way.
  public func write(to folder: URL, compression: Compression = .fast) throws {
    try write(
      to: FrameFolder(folder.path, outputs: Outputs()), compression: compression,
      jobs: Parallel.coreCount
    ) {}
  }

  package func write(
    to folder: FrameFolder, compression: Compression, jobs: Int, progress: @Sendable () -> Void
  ) throws {
    try folder.write(count: count, manifest: manifest, jobs: jobs) { index in
      defer { progress() }
      return try self[index].pieces(
        .png, encoder: .shared(compression), jobs: count == 1 ? jobs : 1)
    }
  }

  private var manifest: JSON {
    [
      "version": .int(1), "phase": .string(phase.rawValue), "fps": .number(fps),
      "duration": .rounded(duration, places: 6), "width": .int(self[0].width),
      "height": .int(self[0].height),
      "frames": .array(
        times.enumerated().map {
          [
            "file": .string(FrameFolder.fileName($0.offset)),
            "time": .rounded($0.element, places: 6),
          ]
        }),
    ]
  }
}
