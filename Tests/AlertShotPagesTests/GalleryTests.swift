import AlertShotCore
import AlertShotGeometry
import AlertShotPages
import AlertShotTestSupport
import Foundation
import Testing

struct GalleryTests {
  static let awkward = "</script><!-- {{script}} \u{2028} & <3"

  let root: TemporaryFolder

  init() throws {
    root = try TemporaryFolder()
  }

  func write(isLive: Bool, revision: Int = 0) throws {
    let pictures = Gallery.Pictures(
      still: Gallery.Picture(file: "a.png"), size: PixelRect(x: 0, y: 0, width: 2, height: 3))
    let item = Gallery.Item(
      name: Self.awkward, alert: Self.awkward, facets: [("locale", Self.awkward)], altText: "",
      pictures: pictures)
    try Gallery(items: [item], errors: [], revision: isLive ? revision : nil)
      .write(to: Gallery.folder(root.path, isLive: isLive, outputs: Outputs()))
  }

  func text(_ name: String) throws -> String {
    try String(contentsOfFile: root[name], encoding: .utf8)
  }

  @Test func usersTextCannotLeaveTheData() throws {
    try write(isLive: false)
    let data = try #require(try text("index.html").firstMatch(of: /id="data">([^<]*)<\/script>/)).1
    let page = try JSONSerialization.jsonObject(with: Data(data.utf8)) as? [String: Any]
    #expect((page?["items"] as? [[String: Any]])?.first?["name"] as? String == Self.awkward)
  }

  @Test func aStaticGalleryIsOneFileThatIsNotRewritten() throws {
    try write(isLive: true)
    try write(isLive: false)
    let stamp = Files.stamp(root["index.html"])
    try write(isLive: false, revision: 1)
    #expect(root.names() == ["index.html"])
    #expect(Files.stamp(root["index.html"]) == stamp)
  }

  @Test func theVersionFollowsTheRevision() throws {
    var versions: [String] = []
    for revision in [0, 0, 1] {
      try write(isLive: true, revision: revision)
      versions.append(try text("gallery-version.js"))
    }
    #expect(versions[0] == versions[1])
    #expect(versions[1] != versions[2])
  }

  @Test func aScreenIsNamedByAllItsBytes() throws {
    let folder = try Gallery.folder(root.path, isLive: false, outputs: Outputs())
    let bytes = [UInt8](1...21)
    let changed = bytes.indices.map { index in bytes.map { $0 == bytes[index] ? 128 + $0 : $0 } }
    let names = try (changed + [bytes]).map { try folder.writeScreen([$0]) }
    #expect(Set(names).count == 22)
    #expect(try folder.writeScreen([Array(bytes[..<5]), Array(bytes[5...])]) == names.last)
  }
}
