import AlertShotCodecs

extension ImageDecoder {
  package static func read(_ path: String, convertsColor: Bool = true) throws -> Bitmap {
    let bytes = try Files.read(path, limit: Limits.imageFileBytes, kind: "image")
    return try decode(bytes, file: path, convertsColor: convertsColor)
  }
}
