/// Compares a variant with its drawing at an earlier revision, and draws only what may differ.
package struct Review: Sendable {
  private let tolerance: Tolerance
  private let images: @Sendable (_ stem: String) -> FailureImages?

  /// `images` says where the pictures of a changed case go, if they are wanted.
  package init(tolerance: Tolerance, images: @escaping @Sendable (_ stem: String) -> FailureImages?)
  {
    self.tolerance = tolerance
    self.images = images
  }

  /// A result for each image that either side has.
  package func results(old: SnapshotSubject?, new: SnapshotSubject?) throws -> [SnapshotResult] {
    let alert = (new ?? old)?.alertName ?? ""
    let stems = Set(new?.cases.map(\.stem) ?? [])
    let kept = try new?.results(jobs: 1) { item, shot, _ in
      let isOld = old?.cases.contains { $0.stem == item.stem } == true
      if isOld, old?.isSure(toGive: shot) == true {
        return SnapshotResult(name: item.title, message: "unchanged")
      }
      switch Result(catching: { try isOld ? old?.layOut()(item) : nil }) {
      case .success(let before?): return try compare(shot, with: before, as: item, of: alert)
      case .success(nil): return try lone(shot, .added, as: item, of: alert)
      case .failure(let error):
        var result = try lone(shot, .added, as: item, of: alert)
        result.earlierError = AlertShotError(error)
        return result
      }
    }
    var gone = old
    gone?.cases.removeAll { stems.contains($0.stem) }
    gone?.location = nil
    let removed = try gone?.results(jobs: 1) { item, shot, _ in
      try lone(shot, .removed, as: item, of: alert)
    }
    // What could not be drawn then, and is gone now, was never seen.
    return (kept ?? []) + (removed ?? []).filter { $0.drawingError == nil }
  }

  private func lone(
    _ shot: Shot, _ change: SnapshotResult.Change, as item: SnapshotSubject.Case, of alert: String
  )
    throws -> SnapshotResult
  {
    var result = SnapshotResult(name: item.title)
    result.edits = Edits(of: shot.scene, alert: alert)
    result.card = try Self.card(in: [shot.mark()])
    result.note(change, "\(change.rawValue): \(shot.scene.words)")
    let path = try images(item.stem)?.write(shot.rows(), as: change == .added ? .actual : .expected)
    if change == .added { result.actualPath = path } else { result.expectedPath = path }
    return result
  }

  private func compare(
    _ shot: Shot, with before: Shot, as item: SnapshotSubject.Case, of alert: String
  ) throws
    -> SnapshotResult
  {
    var result = SnapshotResult(name: item.title, message: "unchanged")
    guard !before.isSure(toMatch: shot) else { return result }
    let marks = try [before.mark(), shot.mark()]
    let verdict = try Verdict(
      shot.rows(), mark: marks[1], against: (Bitmap(before.rows()), marks[0]),
      tolerance: tolerance, jobs: 1)
    verdict.report(in: &result)
    guard !verdict.passes else { return result }
    result.note(.changed, verdict.explanation ?? result.message)
    result.edits = Edits(from: before.scene, to: shot.scene, alert: alert)
    result.card = Self.card(in: marks)
    if let images = images(item.stem) { try verdict.illustrate(&result, with: images, jobs: 1) }
    return result
  }

  private static func card(in marks: [GoldenMark]) -> PixelRect? {
    let cards = marks.compactMap { mark in mark.layout.flatMap { mark.pixels?($0.card) } }
    return cards.first.map { cards.reduce($0) { $0.union($1) } }.map {
      PixelRect(
        x: Int(saturating: $0.x), y: Int(saturating: $0.y), width: Int(saturating: $0.width),
        height: Int(saturating: $0.height))
    }
  }
}
