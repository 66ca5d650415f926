import AlertShotKit

/// What a run wrote, and what it found in the alerts that it drew.
package struct Written: Sendable {
  package var paths: [String] = []
  package var findings: [Finding] = []
}

extension Workload {
  /// An alert's files take their places only once all of them are drawn.
  package mutating func writeStills(
    to path: String, format named: RenderedImage.Format?, naming: FileNaming,
    compression: Compression
  ) throws -> Written {
    let destination = try Destination(path, format: named, count: jobs.count)
    let format = destination.format ?? .png
    try checkNames { variant, matrix in
      try naming.stills(of: variant, in: matrix, format: format).map { $0.stem + $0.ending }
    }
    let results = try run { [outputs] job, threads in
      let variant = job.variant
      let scene = try Scene(variant)
      let stills = try naming.stills(
        of: variant, in: job.entry.value.variants.matrix, format: format)
      let files = try stills.map { still in
        let file = destination.file(still.stem, ending: still.ending, format: format, kind: .still)
        let pieces = try RenderedImage(scene, options: still.options)
          .pieces(format, encoder: .shared(compression), jobs: threads)
        return (path: file.path, staged: try outputs.stage(pieces, for: file))
      }
      return (files: files, report: Finding.Report(scene, of: variant, job: job))
    }.map(\.value)
    let files = results.flatMap(\.files)
    for file in files { try file.staged?.commit() }
    return Written(paths: files.map(\.path), findings: collect(results.map(\.report)))
  }

  package mutating func writeContactSheet(to path: String, columns: Int?, compression: Compression)
    throws -> Written
  {
    let results = try run { job, _ in
      let variant = job.variant
      let scene = try Scene(variant)
      return (
        cell: try ContactSheet.Cell(scene, options: variant.options, caption: variant.title),
        report: Finding.Report(scene, of: variant, job: job)
      )
    }.map(\.value)
    guard !results.isEmpty else { return Written() }
    let sheet = ContactSheet(
      cells: results.map(\.cell), columns: columns, scale: jobs[0].variant.options.scale)
    try write(sheet.picture(jobs: request.threads), to: path, compression: compression)
    return Written(paths: [path], findings: collect(results.map(\.report)))
  }

  func write(_ picture: Picture, to path: String, compression: Compression) throws {
    try outputs.write(
      picture.pieces(compression, jobs: request.threads), to: OutputFile(named: path))
  }
}
