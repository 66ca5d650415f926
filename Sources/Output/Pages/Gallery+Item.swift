import AlertShotCore
import AlertShotGeometry

extension Gallery {
  /// One image, as files in the folder of pictures.
  package struct Picture: Sendable {
    /// The whole image, or all of it but the patch.
    package let file: String
    /// What replaces an area of `file`, in pixels.
    package let patch: (file: String, area: PixelRect)?

    package init(file: String, patch: (file: String, area: PixelRect)? = nil) {
      self.file = file
      self.patch = patch
    }
  }

  /// All that is drawn of one variant.
  package struct Pictures: Sendable {
    fileprivate let files: [String]
    fileprivate let json: String

    /// The frames have the shape of the still, at a size of their own. A new `revision` makes an
    /// open page load the files again.
    package init(
      still: Picture, size: PixelRect, frames: [Picture] = [], frameSize: PixelRect? = nil,
      fps: Double = 60, revision: Int? = nil
    ) {
      func list(_ size: PixelRect) -> JSON { .array([size.width, size.height].map(JSON.int)) }
      files = ([still] + frames).flatMap { [$0.file, $0.patch?.file].compactMap { $0 } }
      let members: JSON = [
        "still": still.json, "size": list(size), "frames": .array(frames.map(\.json)),
        "frameSize": frameSize.map(list), "fps": .number(fps),
        "revision": revision.map(Gallery.json),
      ]
      json = members.compactText(forHTML: true)
    }
  }

  /// One variant, in the form that the page reads.
  package struct Item: Sendable {
    let files: [String]
    let json: String

    /// No two items have one `name`, and those of one `alert` are shown together. `source` is where
    /// the app's code shows it. `facets` are what the page filters by, such as `locale` and `de`.
    /// `card` and each finding's frame are in fractions of the still.
    package init(
      name: String, alert: String, source: FileLocation? = nil,
      facets: [(key: String, value: String)], altText: String, pictures: Pictures,
      card: Rect? = nil, findings: [(diagnostic: Diagnostic, frame: Rect)] = []
    ) {
      let members: JSON = [
        "name": .string(name), "alert": .string(alert),
        "source": source.map { .string($0.description) },
        "facets": .object(facets.map { ($0.key, .string($0.value)) }), "altText": .string(altText),
        "card": card.map(Self.json), "findings": .array(findings.map(Self.json)),
      ]
      files = pictures.files
      json = "\(members.compactText(forHTML: true).dropLast()), \"pictures\": \(pictures.json)}"
    }

    private static func json(_ finding: Diagnostic, frame: Rect) -> JSON {
      [
        "rule": .string(finding.rule.description), "severity": .string(finding.severity.rawValue),
        "message": .string(finding.message), "frame": json(frame),
      ]
    }

    private static func json(_ rect: Rect) -> JSON {
      .array([rect.x, rect.y, rect.width, rect.height].map { .number(($0 * 1e4).rounded() / 1e4) })
    }
  }
}

extension Gallery.Picture {
  /// `[file]`, or `[file, patch, x, y, width, height]`.
  fileprivate var json: JSON {
    guard let (name, area) = patch else { return .array([.string(file)]) }
    let numbers = [area.x, area.y, area.width, area.height].map(JSON.int)
    return .array([.string(file), .string(name)] + numbers)
  }
}
