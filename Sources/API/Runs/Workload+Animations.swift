import AlertShotKit
import AlertShotMovieCodecs
import AlertShotMovies

/// How a run shows the frames of each variant.
package enum AnimationOutput: Sendable {
  /// A folder of frames, or an animated file where the path or the format says so.
  case frames(Destination<MovieFormat>, plays: Int?, matte: Color)
  case filmstrip(path: String, steps: Int, columns: Int?)
  case onionSkin(path: String, steps: Int)
}

extension Workload {
  /// Every frame's pose is checked before anything is written.
  package mutating func writeAnimations(
    of timing: Playback.Timing, as output: AnimationOutput, compression: Compression
  ) throws -> Written {
    try checkNames()
    // A spec that cannot be read must not change where the others' frames go.
    let usesSubfolders = jobs.count + errors.count > 1
    let plans = try run { job, _ in
      let playback = try job.playback(timing)
      _ = try Viewport(playback.takes, options: job.variant.options)
      // A flow has many scenes, so each is played again when its turn comes.
      return (
        frameCount: playback.frameCount, kept: job.isFlow ? nil : playback,
        reports: playback.stills.map { Finding.Report($0, of: job.variant, job: job) }
      )
    }
    let advance = request.progress(plans.reduce(0) { $0 + $1.value.frameCount })
    var written = Written(findings: collect(plans.flatMap(\.value.reports)))
    for (job, plan) in plans {
      let variant = job.variant
      do {
        written.paths.append(
          try write(
            plan.kept ?? job.playback(timing), of: variant, as: output, inSubfolder: usesSubfolders,
            compression: compression, progress: advance))
      } catch {
        note(error, at: job.location)
      }
    }
    return written
  }

  /// Returns the path of the file or the folder.
  private func write(
    _ playback: Playback, of variant: Variant, as output: AnimationOutput, inSubfolder: Bool,
    compression: Compression, progress: @Sendable () -> Void
  ) throws -> String {
    let threads = request.threads
    switch output {
    case .filmstrip(let path, let steps, let columns):
      let sheet = try playback.filmstrip(steps: steps, columns: columns, options: variant.options)
      try write(sheet.picture(jobs: threads), to: path, compression: compression)
      return path
    case .onionSkin(let path, let steps):
      let picture = try Frames(playback, options: variant.options).onionSkin(steps: steps)
      try write(picture, to: path, compression: compression)
      return path
    case .frames(let destination, let plays, let matte):
      let frames = try Frames(playback, options: variant.options)
      guard let format = destination.format else {
        let folder = FrameFolder(
          destination.path, subfolder: inSubfolder ? variant.fileStem : "", outputs: outputs)
        try frames.write(to: folder, compression: compression, jobs: threads, progress: progress)
        return folder.path
      }
      let file = destination.file(variant.fileStem, format: format, kind: .movie)
      try frames.movie(plays: plays, matte: matte).write(
        format, to: file, with: outputs, jobs: threads, progress: progress)
      return file.path
    }
  }
}
