import AlertShotSupport
import AlertShotTestSupport
import Foundation
import Testing

@testable import AlertShotCommand

struct GalleryTests {
  static let awkward = "</script><!-- {{script}} \u{2028} & <3"

  let root: TemporaryFolder

  init() throws {
    root = try TemporaryFolder()
  }

  func write(isLive: Bool, revision: Int = 0) throws {
    let pictures = Gallery.Pictures(
      still: Gallery.Picture(file: "a.png"), size: PixelRect(x: 0, y: 0, width: 2, height: 3))
    let item = Gallery.Item(["name": .string(Self.awkward)], pictures: pictures)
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

  @Test func aScreenIsNamedByAllItsPixels() throws {
    let folder = try Gallery.folder(root.path, isLive: false, outputs: Outputs())
    func name(changing index: Int) throws -> String {
      var bytes = [UInt8](repeating: 0, count: 210)
      bytes[index] = 1
      let screen = Bitmap(width: 1, height: 70, hasAlpha: false, bytes: bytes)
      return try folder.writeScreen(PNGEncoder().encode(screen, notes: folder.notes))
    }
    let names = try (0..<210).map(name)
    #expect(Set(names).count == 210)
    #expect(try name(changing: 209) == names.last)
  }
}
