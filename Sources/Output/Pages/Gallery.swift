import AlertShotCore
import AlertShotGeometry

/// A static page that shows pictures which are already in its folder.
package struct Gallery: Sendable {
  package struct Item: Sendable {
    package var name: String
    /// Where the app's code shows the alert.
    package var source: FileLocation?
    /// What the page filters by, such as `locale` and `de`.
    package var facets: [(key: String, value: String)]
    package var altText: String
    /// Like every path here, relative to the folder. No two items have the same.
    package var image: String
    package var thumbnail: String?
    /// Of `image`, in pixels.
    package var width: Int
    package var height: Int
    /// A frame is in fractions of the image.
    package var findings: [(diagnostic: Diagnostic, frame: Rect?)]
    /// The pictures of a transition, each of the same shape as `image`.
    package var frames: [String]
    package var fps: Double

    package init(
      name: String, source: FileLocation? = nil, facets: [(key: String, value: String)],
      altText: String, image: String,
      thumbnail: String? = nil, width: Int, height: Int,
      findings: [(diagnostic: Diagnostic, frame: Rect?)] = [], frames: [String] = [],
      fps: Double = 60
    ) {
      self.name = name
      self.source = source
      self.facets = facets
      self.altText = altText
      self.image = image
      self.thumbnail = thumbnail
      self.width = width
      self.height = height
      self.findings = findings
      self.frames = frames
      self.fps = fps
    }
  }

  /// Tells this run's revisions from an earlier run's, for a page that stayed open between them.
  private static let run = String(UInt32.random(in: 0...UInt32.max), radix: 36)

  private let items: [Item]
  private let errors: [AlertShotError]
  private let isLive: Bool
  private let revision: Int

  /// With `isLive`, an open page follows each `write`, and loads its pictures again when `revision`
  /// changes. Given errors and no items, it keeps showing the items that it had.
  package init(items: [Item], errors: [AlertShotError], isLive: Bool, revision: Int) {
    self.items = items
    self.errors = errors
    self.isLive = isLive
    self.revision = revision
  }

  /// Throws if `path` holds a page that is not ours.
  package static func folder(_ path: String, isLive: Bool, outputs: Outputs) throws -> PageFolder {
    try PageFolder(
      path, files: isLive ? [.page, .galleryData, .galleryVersion] : [.page],
      pictures: "alertshot-images", outputs: outputs)
  }

  /// Writes `index.html`, and for a live gallery the two scripts that its page polls. Unless there
  /// are errors, removes the pictures of ours that no item shows.
  package func write(to folder: PageFolder) throws {
    let content: JSON = [
      "items": .array(items.map(\.json)), "errors": .array(errors.map(Self.json)),
      "revision": isLive ? "\(Self.run)-\(revision)" : nil,
    ]
    let data = content.compactText(forHTML: true)
    try folder.write(Page.gallery(data: data), as: .page)
    if errors.isEmpty {
      let shown = Set(
        items.flatMap { [$0.image, $0.thumbnail ?? ""] + $0.frames }.map(FilePath.name))
      try folder.removePictures { !shown.contains($0) }
    }
    guard isLive else {
      try folder.remove(.galleryVersion)
      return try folder.remove(.galleryData)
    }
    // The version goes last: a page that sees it will find the data.
    let version = "\"\(data.hashValue)\""
    try folder.write("alertshotData(\(version), \(data));\n", as: .galleryData)
    try folder.write("alertshotVersion(\(version));\n", as: .galleryVersion)
  }

  private static func json(_ error: AlertShotError) -> JSON {
    ["place": error.location.map { .string($0.description) }, "message": .string(error.message)]
  }
}

extension Gallery.Item {
  fileprivate var json: JSON {
    [
      "name": .string(name), "source": source.map { .string($0.description) },
      "facets": .array(facets.map { .array([.string($0.key), .string($0.value)]) }),
      "altText": .string(altText), "image": .string(image), "thumbnail": thumbnail.map(JSON.string),
      "width": .int(max(1, width)), "height": .int(max(1, height)),
      "findings": .array(findings.map(Self.json)), "frames": .array(frames.map(JSON.string)),
      "fps": .number(fps.isFinite && fps > 0 ? fps : 60),
    ]
  }

  private static func json(_ finding: Diagnostic, frame: Rect?) -> JSON {
    [
      "rule": .string(finding.rule.description), "severity": .string(finding.severity.rawValue),
      "message": .string(finding.message),
      "frame": frame.map {
        .array([$0.x, $0.y, $0.width, $0.height].map { .rounded($0, places: 4) })
      },
    ]
  }
}
