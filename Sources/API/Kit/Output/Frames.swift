#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The frames of one phase. Each is drawn when it is used, so memory does not grow with their number.
public struct Frames: RandomAccessCollection, Sendable {
  package let renderer: Renderer
  package let samples: [Sample]
  private let times: [Double]
  /// The phase that the frames show.
  public let phase: Phase
  /// Frames to a second.
  public let fps: Double

  package init(_ scene: Scene, phase: Phase, fps: Double, hold: Double, options: RenderOptions)
    throws
  {
    let timeline = try scene.timeline(phase, hold: hold)
    times = try timeline.frameTimes(fps: fps)
    samples = try times.map(timeline.sample)
    renderer = try Renderer(scene, options: options, samples: samples)
    self.phase = phase
    self.fps = fps
  }

  /// Always 0.
  public var startIndex: Int { 0 }
  /// The number of frames.
  public var endIndex: Int { times.count }
  /// The length of the phase in seconds, which is the time of the last frame.
  public var duration: Double { times.last ?? 0 }

  /// The frame at `index / fps` seconds, or the last at the very end.
  public subscript(index: Int) -> RenderedImage {
    RenderedImage(renderer: renderer, sample: samples[index], time: times[index])
  }

  /// Writes `frame-0000.png` and so on, and `frames.json`, into a folder. The frames of an earlier
  /// run are replaced, and other files are left alone.
  public func write(to folder: URL, compression: Compression = .fast) throws {
    try write(to: folder.path, encoder: .shared(compression), jobs: Parallel.coreCount) {}
  }

  /// No file takes its place until all are written, so a failure leaves the earlier run whole.
  package func write(
    to folder: String, encoder: PNGEncoder, jobs: Int, progress: @Sendable () -> Void
  ) throws {
    var files = try Parallel.map(count, jobs: jobs) { index in
      defer { progress() }
      let pieces = try self[index].pieces(.png, encoder: encoder, jobs: count == 1 ? jobs : 1)
      return try AtomicFile.staged(pieces, for: FilePath.join(folder, Self.fileName(index)))
    }
    files.append(
      try AtomicFile.staged(
        [Array((manifest.text + "\n").utf8)], for: FilePath.join(folder, "frames.json")))
    let stale = stalePaths(in: folder)
    for path in stale { try AtomicFile.checkReplaceable(path) }
    for file in files { try file?.commit() }
    for path in stale { try Files.remove(path) }
  }

  /// The frames past ours that an earlier run left: those in its manifest, even if some have been
  /// deleted since, and any that follow them without a gap.
  private func stalePaths(in folder: String) -> [String] {
    let manifest = try? Files.read(
      FilePath.join(folder, "frames.json"), limit: Limits.specBytes, kind: "manifest")
    let listed = (manifest ?? []).split(separator: UInt8(ascii: "\"")).count {
      $0.starts(with: "frame-".utf8)
    }
    func path(_ index: Int) -> String { FilePath.join(folder, Self.fileName(index)) }
    return (count..<Limits.frames).prefix { $0 < listed || Files.exists(path($0)) }.map(path)
  }

  /// `frame-0000`, without an extension.
  package static func stem(_ index: Int) -> String {
    "frame-" + String(repeating: "0", count: Swift.max(0, 4 - String(index).count)) + String(index)
  }

  package static func fileName(_ index: Int) -> String { stem(index) + ".png" }

  private var manifest: JSON {
    [
      "version": .int(1), "phase": .string(phase.rawValue), "fps": .number(fps),
      "duration": .rounded(duration, places: 6), "width": .int(self[0].width),
      "height": .int(self[0].height),
      "frames": .array(
        times.enumerated().map {
          ["file": .string(Self.fileName($0.offset)), "time": .rounded($0.element, places: 6)]
        }),
    ]
  }
}
