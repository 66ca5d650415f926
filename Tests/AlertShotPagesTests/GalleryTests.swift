import AlertShotCore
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

  func write(isLive: Bool, revision: Int = 0, errors: [AlertShotError] = []) throws {
    let item = Gallery.Item(
      name: Self.awkward, facets: [("locale", "de")], altText: "", image: "a.png", width: 2,
      height: 3)
    try Gallery(items: [item], errors: errors, isLive: isLive, revision: revision)
      .write(to: Gallery.folder(root.path, isLive: isLive, outputs: Outputs()))
  }

  func text(_ name: String) throws -> String {
    try String(contentsOfFile: root[name], encoding: .utf8)
  }

  @Test func usersTextCannotLeaveTheData() throws {
    try write(isLive: false)
    let data = try #require(try text("index.html").firstMatch(of: /id="data">([^<]*)<\/script>/)).1
    let page = try JSONSerialization.jsonObject(with: Data(data.utf8)) as? [String: [[String: Any]]]
    #expect(page?["items"]?.first?["name"] as? String == Self.awkward)
  }

  @Test func aStaticGalleryIsOneFileThatIsNotRewritten() throws {
    try write(isLive: true)
    try write(isLive: false)
    let stamp = Files.stamp(root["index.html"])
    try write(isLive: false, revision: 1)
    #expect(root.names() == ["index.html"])
    #expect(Files.stamp(root["index.html"]) == stamp)
  }

  @Test func theVersionFollowsRevisionsAndErrors() throws {
    var versions: [String] = []
    for (revision, errors) in [(0, []), (0, []), (1, []), (1, [AlertShotError("broken")])] {
      try write(isLive: true, revision: revision, errors: errors)
      versions.append(try text("gallery-version.js"))
    }
    #expect(versions[0] == versions[1])
    #expect(Set(versions).count == 3)
  }
}
