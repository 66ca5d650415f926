@_exported import AlertShotKit
import AlertShotMovieCodecs

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Frames {
  /// Writes one animated file, whole or not at all, in the format that its extension names:
  /// `.apng`, `.gif`, `.webp`, or `.mp4`, which needs `ffmpeg`. With no `plays` it plays forever.
  public func writeMovie(to url: URL, plays: Int? = nil) throws {
    let suffix = FilePath.suffix(url.path)
    guard let format = MovieFormat(rawValue: suffix) else {
      throw AlertShotError(
        "a movie cannot be written as '.\(suffix)'; use .apng, .gif, .webp or .mp4", file: url.path)
    }
    try movie(plays: plays).write(
      format, to: OutputFile(named: url.path), with: Outputs(), jobs: Parallel.coreCount
    ) {}
  }

  package func movie(plays: Int?) -> Movie {
    Movie(
      frameCount: count, fps: fps, plays: plays, base: renderer.base,
      frame: { self[$0].rows() }, layer: { renderer.layer(playback.samples[$0]) })
  }
}
